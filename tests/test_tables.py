"""The tables of kinds and of criteria are whole."""

from importlib import import_module
from typing import get_args

import pytest

from fqg_gen import UsageError
from fqg_gen.blueprint.compiler import KindCompiler
from fqg_gen.blueprint.model import blueprint_model, draft_model
from fqg_gen.challenge.model import Criterion
from fqg_gen.env.criteria import GRADERS
from fqg_gen.files import shipped
from fqg_gen.kinds import KINDS, kind_spec


@pytest.mark.parametrize("kind", KINDS)
def test_all_that_a_kind_names_exists(kind):
    spec = KINDS[kind]
    assert (
        draft_model(kind).model_fields.keys() - {"kept_tables"}
        <= blueprint_model(kind).model_fields.keys()
    )
    functions = {name for name in vars(KindCompiler) if not name.startswith("_")}
    assert functions <= vars(import_module(spec.compiler)).keys()
    for name in (spec.system_prompt, spec.request_prompt, spec.scenarios_prompt):
        assert (shipped("prompts") / name).is_file()


def test_an_unknown_kind_is_an_error():
    with pytest.raises(UsageError, match="workflow, incident"):
        kind_spec("riddle")


def test_every_criterion_has_a_grader():
    models = get_args(get_args(Criterion)[0])
    assert {get_args(m.model_fields["check"].annotation)[0] for m in models} == GRADERS.keys()
