type: pack
format: 1
tier: frozen
noise_ratio: 0.4
levels:
  - {count: 1, blueprints: [workflow], limits: {max_steps: 20}}
  - {count: 1, blueprints: [incident]}
