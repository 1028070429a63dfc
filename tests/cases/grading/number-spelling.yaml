format: 1
id: number-spelling-a
family: number-spelling-a
title: number-spelling-a
kind: workflow
domain: retail
complexity: easy
prompt: Limit the speed of van KT-204 to 65.
seed_sql: 'CREATE TABLE vans (id INTEGER PRIMARY KEY, plate TEXT);

  CREATE TABLE settings (van_id INTEGER REFERENCES vans (id), name TEXT, value TEXT);

  INSERT INTO vans VALUES (5107,''KT-204''),(5733,''KT-981'');'
tools:
- name: find_van
  description: Find a van.
  role: required
  params:
    plate: {type: string}
  sql: SELECT id FROM vans WHERE plate = :plate
- name: limit_speed
  description: Limit the speed of a van.
  role: required
  params:
    van_id: {type: integer}
    speed: {type: number}
  sql: INSERT INTO settings VALUES (:van_id, 'speed', :speed)
noise_ratio: 0
limits: {max_steps: 12, budget: 12}
paths:
- type: optimal
  score: 1
  steps:
  - tool: find_van
    args: {plate: KT-204}
  - tool: limit_speed
    args: {van_id: 5107, speed: 65}
  - tool: submit
    args: {}
rubric:
- id: done
  check: state
  weight: 1
  sql: SELECT van_id, CAST(value AS REAL) FROM settings
  expect:
  - [5107, 65]
- {id: nothing_else, check: no_side_effects}
