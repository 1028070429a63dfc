"""A script that compiles SQL under a heap limit, and runs none of it. See `growth.py`.

It uses the standard library alone, so that it starts in a few milliseconds.
"""

import json
import signal
import sqlite3
import sys
from contextlib import closing, suppress


def grows(schema: list[str], statements: list[str], limits: list[tuple[int, int]]) -> bool:
    with closing(sqlite3.connect(":memory:", cached_statements=0)) as connection:
        connection.execute("PRAGMA foreign_keys = ON")
        connection.create_function("calculate", 1, str, deterministic=True)
        for limit, value in limits:
            connection.setlimit(limit, value)
        try:
            for sql in schema:
                connection.execute(sql)
            for sql in statements:
                # The sandbox meets any other error at the same point, having grown no further.
                with suppress(sqlite3.Error, ValueError):
                    connection.execute(f"EXPLAIN {sql}")
        except MemoryError:
            return True
    return False


if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # It ends when its parent does.
    most, limits = json.loads(sys.argv[1])
    with closing(sqlite3.connect(":memory:")) as first:
        first.execute(f"PRAGMA hard_heap_limit = {most}")
    for line in sys.stdin.buffer:
        schema, statements = json.loads(line)
        print("grows" if grows(schema, statements, limits) else "fine", flush=True)
