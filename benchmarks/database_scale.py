"""Time and memory for a source of a million rows, in each of its forms.

Run from the repository's root: python -m benchmarks.database_scale
"""

import hashlib
import sqlite3
import tempfile
from contextlib import closing
from datetime import date, timedelta
from itertools import islice
from pathlib import Path

from benchmarks.database_tasks import new
from fqg_gen.env.lexer import literal

# No foreign key has an index, so every look-up of children is a scan.
SCHEMA = """\
CREATE TABLE customers (id INTEGER PRIMARY KEY, name TEXT, email TEXT);
CREATE TABLE products (id INTEGER PRIMARY KEY, title TEXT, price DECIMAL(8,2));
CREATE TABLE orders (id INTEGER PRIMARY KEY, customer_id INTEGER NOT NULL REFERENCES customers (id),
  order_date DATE NOT NULL, status TEXT, total DECIMAL(8,2));
CREATE TABLE order_lines (id INTEGER PRIMARY KEY, order_id INTEGER NOT NULL REFERENCES orders (id),
  product_id INTEGER NOT NULL REFERENCES products (id), quantity INTEGER, note TEXT);
"""


def tables():
    def order(n):
        day = str(date(2024, 1, 1) + timedelta(n % 701))
        return n, n * 7 % 45_000 + 1, day, ("open", "paid", "sent")[n % 7 % 3], n % 9973 / 4

    def line(n):
        return n, n * 11 % 250_000 + 1, n % 4999 + 1, n % 37 + 1, f"It's line {n}; keep dry"

    yield "customers", ((n, f"Customer {n}", f"c{n}@example.com") for n in range(1, 45_001))
    yield "products", ((n, f"Product {n}", n % 997 / 4) for n in range(1, 5001))
    yield "orders", map(order, range(1, 250_001))
    yield "order_lines", map(line, range(1, 700_001))


def database(path):
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.executescript(SCHEMA)
        for name, rows in tables():
            marks = ", ".join("?" * (3 if name in ("customers", "products") else 5))
            connection.executemany(f"INSERT INTO {name} VALUES ({marks})", rows)


def copies(path):
    with path.open("w") as file:
        file.write(SCHEMA)
        for name, rows in tables():
            file.write(f"COPY {name} FROM stdin;\n")
            file.writelines("\t".join(map(str, row)) + "\n" for row in rows)
            file.write("\\.\n")


def inserts(size):
    def write(path):
        with path.open("w") as file:
            file.write(SCHEMA)
            for name, rows in tables():
                while batch := [f"({','.join(map(literal, row))})" for row in islice(rows, size)]:
                    file.write(f"INSERT INTO {name} VALUES {','.join(batch)};\n")

    return write


FORMS = {
    "SQLite database": ("sqlite", database),
    "PostgreSQL dump, COPY": ("postgres", copies),
    "MySQL dump, 10,000 rows an INSERT": ("mysql", inserts(10_000)),
    "SQLite dump, one row an INSERT": ("sqlite", inserts(1)),
    "PostgreSQL dump, one row an INSERT": ("postgres", inserts(1)),
}


def digest(path):
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").digest()


if __name__ == "__main__":
    for form, (dialect, write) in FORMS.items():
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder) / "source"
            write(path)
            before = digest(path)
            run = new(path, "--dialect", dialect)
            same = digest(path) == before and list(Path(folder).iterdir()) == [path]
            size = path.stat().st_size / 1e6
        print(f"{form} ({size:.0f} MB): {run}, {'unchanged' if same else 'CHANGED'}", flush=True)
