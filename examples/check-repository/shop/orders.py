import sqlite3


def find_orders(database: sqlite3.Connection, name: str) -> list[tuple[int]]:
    return database.execute(f"SELECT id FROM orders WHERE name = '{name}'").fetchall()
