type: project
format: 1
seed: 3
