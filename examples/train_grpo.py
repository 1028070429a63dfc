"""A short warm-up on worked plays, then a few steps of GRPO, with a tiny model made on the spot.

python examples/train_grpo.py [PACK] [--out DIR] [--warm-up STEPS] [--steps STEPS]

Needs the extra `trl`, and downloads nothing. The model only learns one challenge by heart, which is
enough for its plays to earn different rewards. For real training, pass the name of a chat model
that can call tools to the same two trainers, and keep all the plays and tasks.
"""

import argparse
import json
import subprocess
import sys
from pathlib import Path

import torch
from datasets import Dataset
from tokenizers import Tokenizer, decoders, models, pre_tokenizers, trainers
from transformers import PreTrainedTokenizerFast, Qwen2Config, Qwen2ForCausalLM, set_seed
from trl import GRPOConfig, GRPOTrainer, SFTConfig, SFTTrainer
from trl.chat_template_utils import qwen2_5_chat_template

from fqg_gen.adapters.trl import environment_factory

STARTER = Path(__file__).parent.parent / "generated" / "starter"


def export(target, pack, file, *flags):
    command = [sys.executable, "-m", "fqg_gen", "export", target, pack, "--out", file, *flags]
    subprocess.run(command, check=True)
    return [json.loads(line) for line in file.read_text().splitlines()]


def tiny_model(plays):
    """Two layers with random weights, and a vocabulary learnt from the plays."""
    words = Tokenizer(models.BPE())
    words.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
    words.decoder = decoders.ByteLevel()
    learner = trainers.BpeTrainer(
        vocab_size=1000, initial_alphabet=pre_tokenizers.ByteLevel.alphabet(), show_progress=False
    )
    words.train_from_iterator((f"{play['tools']} {play['messages']}" for play in plays), learner)
    words.add_tokens(["<|im_start|>", "<tool_call>", "</tool_call>"])
    tokenizer = PreTrainedTokenizerFast(
        tokenizer_object=words,
        eos_token="<|im_end|>",
        pad_token="<|endoftext|>",
        chat_template=qwen2_5_chat_template,
    )
    config = Qwen2Config(
        vocab_size=len(tokenizer),
        hidden_size=64,
        intermediate_size=128,
        num_hidden_layers=2,
        num_attention_heads=2,
        num_key_value_heads=2,
        # GRPO lists the tools in another order, which would throw a model that learns by heart.
        use_sliding_window=True,
        sliding_window=24,
        max_window_layers=0,
        eos_token_id=tokenizer.eos_token_id,
        pad_token_id=tokenizer.pad_token_id,
    )
    return Qwen2ForCausalLM(config), tokenizer


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("pack", nargs="?", default=STARTER / "level1")
    parser.add_argument("--out", type=Path, default=Path("build/grpo"))
    parser.add_argument("--warm-up", type=int, default=120)
    parser.add_argument("--steps", type=int, default=3)
    args = parser.parse_args()
    set_seed(0)
    torch.set_num_threads(1)  # With so small a model, threads mostly wait for each other.

    plays = export("sft", args.pack, args.out / "sft.jsonl", "--flavor", "trl")
    tasks = export("tasks", args.pack, args.out / "tasks.jsonl")
    plays = [min(plays, key=lambda play: len(str(play)))]
    tasks = [task for task in tasks if task["prompt"] == plays[0]["messages"][:2]]
    model, tokenizer = tiny_model(plays)
    shared = {
        "output_dir": str(args.out),
        "use_cpu": True,
        "bf16": False,
        "gradient_checkpointing": False,
        "save_strategy": "no",
        "report_to": "none",
        "disable_tqdm": True,
    }

    SFTTrainer(
        model,
        SFTConfig(
            max_steps=args.warm_up,
            per_device_train_batch_size=1,
            learning_rate=1e-2,
            max_length=None,
            assistant_only_loss=True,
            logging_steps=40,
            **shared,
        ),
        train_dataset=Dataset.from_list(plays, on_mixed_types="use_json"),
        processing_class=tokenizer,
    ).train()

    trainer = GRPOTrainer(
        model,
        args=GRPOConfig(
            max_steps=args.steps,
            per_device_train_batch_size=4,
            num_generations=4,
            learning_rate=1e-4,
            max_completion_length=1024,
            max_tool_calling_iterations=8,
            logging_steps=1,
            **shared,
        ),
        train_dataset=Dataset.from_list(tasks),
        processing_class=tokenizer,
        environment_factory=environment_factory(args.pack),
    )
    trainer.train()

    steps = [entry for entry in trainer.state.log_history if "reward" in entry]
    (args.out / "steps.json").write_text(json.dumps(steps, indent=2))
    for entry in steps:
        print(
            f"GRPO step {entry['step']}: reward {entry['reward']:.2f} ± {entry['reward_std']:.2f}, "
            f"{entry['tools/call_frequency']:.1f} calls a play, gradient {entry['grad_norm']:.3f}"
        )


if __name__ == "__main__":
    main()
