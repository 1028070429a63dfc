# Each needs an environment of its own, so `make test-trainers` names it. There, a missing library
# is an error and no skip.
collect_ignore = ["test_openenv.py", "test_verifiers.py"]
