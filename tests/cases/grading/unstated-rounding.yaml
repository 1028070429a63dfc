format: 1
id: unstated-rounding-a
family: unstated-rounding-a
title: unstated-rounding-a
kind: workflow
domain: retail
complexity: easy
prompt: What percentage of the seeds sown in North Bed have grown?
seed_sql: 'CREATE TABLE plots (id INTEGER PRIMARY KEY, name TEXT, sown INTEGER, grown INTEGER);

  INSERT INTO plots VALUES (5107,''North Bed'',347,203),(5733,''South Bed'',410,399);'
tools:
- name: get_plot
  description: Show a plot.
  role: required
  params:
    name: {type: string}
  sql: SELECT sown, grown FROM plots WHERE name = :name
noise_ratio: 0
limits: {max_steps: 12, budget: 12}
paths:
- type: optimal
  score: 1
  steps:
  - tool: get_plot
    args: {name: North Bed}
  - tool: submit
    args: {answer: 58.5}
    computed: {answer: 'SELECT ROUND(100.0 * grown / sown, 2) FROM step1'}
rubric:
- {id: answer, check: answer, weight: 1, expect: 58.5}
