"""The taskset `fqg-gen-taskset`. verifiers imports only top-level modules, so the wheel has one."""

from fqg_gen.adapters.verifiers import PackEnv, PackHarness, PackTaskset

__all__ = ["PackEnv", "PackHarness", "PackTaskset"]
