format: 1
id: generated-keys-a
family: generated-keys-a
title: generated-keys-a
kind: workflow
domain: retail
complexity: easy
prompt: Put a hinge and a latch on the pick list.
seed_sql: 'CREATE TABLE parts (id INTEGER PRIMARY KEY, name TEXT);

  CREATE TABLE picks (id INTEGER PRIMARY KEY, part_id INTEGER REFERENCES parts (id));

  INSERT INTO parts VALUES (5107,''hinge''),(5733,''latch''),(5901,''bolt'');'
tools:
- name: find_part
  description: Find a part.
  role: required
  params:
    name: {type: string}
  sql: SELECT id FROM parts WHERE name = :name
- name: add_two
  description: Add two parts to the pick list, in any order.
  role: required
  params:
    one: {type: integer}
    other: {type: integer}
  sql: ['INSERT INTO picks (part_id) VALUES (:one)', 'INSERT INTO picks (part_id) VALUES (:other)']
noise_ratio: 0
limits: {max_steps: 12, budget: 12}
paths:
- type: optimal
  score: 1
  steps:
  - tool: find_part
    args: {name: hinge}
  - tool: find_part
    args: {name: latch}
  - tool: add_two
    args: {one: 5107, other: 5733}
  - tool: submit
    args: {}
rubric:
- id: done
  check: state
  weight: 1
  sql: SELECT part_id FROM picks
  expect:
  - [5107]
  - [5733]
- {id: nothing_else, check: no_side_effects}
