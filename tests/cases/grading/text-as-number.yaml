format: 1
id: text-as-number-a
family: text-as-number-a
title: text-as-number-a
kind: workflow
domain: retail
complexity: easy
prompt: Which till software version does Quay Store run?
seed_sql: 'CREATE TABLE sites (name TEXT PRIMARY KEY, code TEXT);

  INSERT INTO sites VALUES (''Quay Store'',''3.10''),(''Mill Store'',''3.1'');'
tools:
- name: get_site
  description: Show a site.
  role: required
  params:
    name: {type: string}
  sql: SELECT code FROM sites WHERE name = :name
noise_ratio: 0
limits: {max_steps: 12, budget: 12}
paths:
- type: optimal
  score: 1
  steps:
  - tool: get_site
    args: {name: Quay Store}
  - tool: submit
    args: {answer: '3.10'}
rubric:
- {id: answer, check: answer, weight: 1, expect: '3.10'}
