import sqlite3
from dataclasses import dataclass


@dataclass
class Order:
    customer: str
    cents: int


def discounted(cents: int, percent: int) -> int:
    if not 0 <= percent <= 100:
        raise ValueError("percent must be from 0 to 100")
    return cents * (100 - percent) // 100


def place(order: Order, *, db: sqlite3.Connection) -> int:
    """Stores the order, and returns all that its customer has spent."""
    db.execute("insert into orders values (?, ?)", (order.customer, order.cents))
    query = "select sum(cents) from orders where customer = ?"
    return int(db.execute(query, (order.customer,)).fetchone()[0])
