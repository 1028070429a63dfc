"""Material for the tests of the HTML page, and a way to read one without a browser."""

import base64
import gzip
import html
import json
import re
from pathlib import Path

from fqg_gen import load
from fqg_gen.rollout.agents import Agent
from fqg_gen.rollout.clerks import ignoring, work_through
from fqg_gen.rollout.evaluation import Evaluation, Task
from fqg_gen.rollout.results import Results
from tests.samples import FREIGHT, REFUND, ROOT

ATTACK = '"></noscript></script><img src=x onerror=alert(1)>'


def starter(name, case=1):
    return load(next(ROOT.glob(f"generated/starter/level*/{name}-*-c{case}.yaml")))


def save_pack(folder):
    """Two sound challenges, one that is hostile and one that cannot be read."""
    hostile = load(REFUND)
    hostile.title = hostile.domain = hostile.prompt = hostile.rubric[0].id = ATTACK
    hostile.id = "../../escaped &q=#"
    hostile.save(folder / "level1/hostile.yaml")
    load(REFUND).save(folder / "level1/refund.yaml")
    load(FREIGHT).save(folder / "level2/freight.yaml")
    (folder / "level1/torn.yaml").write_text("a: [")
    (folder / "pack.yaml").write_text("type: pack")


def save_evaluation(folder):
    """The agent ignores a rule that decides the second of two cases, and its words are hostile."""

    def play(chat, seed):
        clerk = ignoring("appeal_fine", "recent_courtesy")
        for call in work_through(chat.episode.challenge, clerk).calls:
            chat.make(call.tool, call.args, ATTACK)
        return ()

    challenges = [starter("parking-fine-appeals", case) for case in (1, 4)]
    tasks = [Task(c.id, 1, lambda c=c: c) for c in challenges]
    Results(Evaluation(Agent(ATTACK, play)), tasks, folder, folder).gather(print)


def entries(path):
    """The HTML of each entry by id, in the order of the list."""
    page = Path(path).read_text(encoding="utf-8")
    packed = {
        id: json.loads(gzip.decompress(base64.b64decode(text)))
        for id, text in re.findall(r'gzip" id="(\w+)">([^<]*)', page)
    }
    found = {}
    for id, _, _, row, chunk, place in packed["index"]:
        lines, details = packed[f"chunk{chunk}"]
        found[id] = "\n".join([row, *(lines[line] for line in details[place])])
    return found


def words(markup):
    return " ".join(html.unescape(re.sub("<[^>]*>", " ", markup)).split())
