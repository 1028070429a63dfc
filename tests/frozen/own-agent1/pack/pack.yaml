type: pack
format: 1
tier: frozen
seed: 0
levels:
  - {count: 2, blueprints: [own]}
