"""Functions for vowel's example specs, written from their cases. `triple` is wrong on purpose."""

import json
import math
import os
import re
import tempfile


def need(condition, message):
    if not condition:
        raise ValueError(message)


def greet(name):
    return f"Hello, {name}!"


def add(x, y):
    return x + y


def multiply(x, y):
    return x * y


def factorial(n):
    need(n >= 0, "n must be non-negative")
    return math.prod(range(1, n + 1))


def is_even(n):
    return n % 2 == 0


def fibonacci(n):
    need(n >= 0, "n must be non-negative")
    return round(((1 + 5**0.5) / 2) ** n / 5**0.5)


def calculate_bmi(weight, height):
    need(weight > 0 and height > 0, "both must be positive")
    return round(weight / height**2, 2)


def clamp(value, low, high):
    return sorted([value, low, high])[1]


def is_palindrome(text):
    letters = re.findall(r"\w", text.lower())
    return letters == letters[::-1]


def count_words(text):
    return len(text.split())


def get_file_extension(name):
    return os.path.splitext(name)[1][1:].lower()


def extract_hashtags(text):
    return re.findall(r"#\w+", text)


def validate_email(text):
    return bool(re.fullmatch(r"[^@\s]+@[^@\s]+\.\w+", text))


def classify_age_group(age):
    return ["child", "teenager", "adult", "senior"][sum(age >= start for start in (13, 18, 65))]


def format_phone(digits):
    need(len(digits) == 10, "it takes 10 digits")
    return f"({digits[:3]}) {digits[3:6]}-{digits[6:]}"


def parse_json(text):
    return json.loads(text) if text.startswith("{") else {}


def calculate_discount(price, percent):
    return price - price * percent / 100


def double(n):
    return n * 2


def triple(n):
    return abs(n) * 3


def reverse(text):
    return text[::-1]


def fizzbuzz(n):
    return "Fizz" * (n % 3 == 0) + "Buzz" * (n % 5 == 0) or str(n)


def make_tmp():
    with tempfile.TemporaryDirectory() as folder:
        yield os.path.join(folder, "text")


def make_db():
    return ["Alice", "Bob"]


def make_config():
    return {"bonus": 10}


def write_and_count(content, *, tmp):
    with open(tmp, "w") as file:
        return file.write(content)


def count_users(name, *, db):
    return len({name, *db})


def add_with_bonus(a, b, *, config):
    return a + b + config["bonus"]


def largestPathValue(colors, edges):
    count = len(colors)
    after, waiting = [[] for _ in range(count)], [0] * count
    for start, end in edges:
        after[start].append(end)
        waiting[end] += 1
    best = [{} for _ in range(count)]
    order = [node for node in range(count) if not waiting[node]]
    for node in order:
        best[node][colors[node]] = best[node].get(colors[node], 0) + 1
        for end in after[node]:
            for color, most in best[node].items():
                best[end][color] = max(best[end].get(color, 0), most)
            waiting[end] -= 1
            if not waiting[end]:
                order.append(end)
    return max((max(one.values()) for one in best), default=0) if len(order) == count else -1
