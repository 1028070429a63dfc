from pathlib import Path

import pytest

from fqg_gen import UsageError
from fqg_gen.pack.scenarios_file import read_scenarios

BOTH = ["refund an order", "move a meeting, then tell the guests"]
TABLE = (
    'scenario,domain\nrefund an order,retail\n"move a meeting, then tell the guests",enterprise\n'
)


def read(name, text, encoding="utf-8"):
    Path(name).write_bytes(text.encode(encoding))
    return read_scenarios(Path(name), "pack.yaml:3")


@pytest.mark.parametrize(
    ("name", "text", "encoding"),
    [
        ("s.csv", TABLE, "utf-8"),
        ("s.txt", "\n" + TABLE.replace("\n", "\r\n") + ",\r\n", "utf-8-sig"),
        (
            "s.CSV",
            f'id;Scenario \n1;{BOTH[0]}\n2;"move a meeting,\nthen tell the guests"\n',
            "utf-8",
        ),
        ("s.txt", f"Scenarios\tdomain\n{BOTH[0]}\tretail\n{BOTH[1]}\t\n", "utf-16"),
        ("s.csv", f'{BOTH[0]}\n"{BOTH[1]}"\n', "utf-8"),
        ("s.csv", "\n".join(BOTH), "utf-8"),
        ("s.csv", f"sep=,\n{TABLE}", "utf-8"),
        ("s.csv", f"# Saved in May\n\n{TABLE}", "utf-8"),
        ("s.csv", f"Scenarios;\n;\nid;scenario\n1;{BOTH[0]}\n2;{BOTH[1]}\n", "utf-8"),
        ("s.txt", f"# Ours\n{BOTH[0]}\n\n{BOTH[1]}\n", "utf-8"),
    ],
)
def test_lists_and_tables_as_people_save_them(name, text, encoding):
    assert read(name, text, encoding) == BOTH


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("s.csv", TABLE.replace("scenario", "task")),
        ("s.tsv", "a refund\tretail\n"),
        ("s.csv", "scenario,domain\n"),
        ("s.json", '[\n"a refund"\n]'),
    ],
)
def test_a_file_that_does_not_say_where_its_scenarios_are_is_refused(name, text):
    with pytest.raises(UsageError, match=r"pack\.yaml:3: .* a column named `scenario`"):
        read(name, text)
