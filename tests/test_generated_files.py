import json
import runpy

import jsonschema
import pytest
import yaml

from fqg_gen import load
from tests.samples import CASES, ROOT


def test_schemas_and_reference_pages_are_current():
    for path, text in runpy.run_path(str(ROOT / "docs" / "generate.py"))["files"]().items():
        assert (ROOT / path).read_text(encoding="utf-8") == text, "Run `make docs`."


@pytest.mark.parametrize("path", sorted(CASES.glob("sound/*")), ids=lambda path: path.stem)
def test_a_stock_validator_accepts_what_is_written(path):
    schema = json.loads((ROOT / "schemas" / "challenge.schema.json").read_bytes())
    data = yaml.safe_load(load(path).to_yaml())
    validator = jsonschema.Draft202012Validator(schema)
    assert validator.is_valid(data)
    assert not validator.is_valid(data | {"limits": {"budget": 1}})
