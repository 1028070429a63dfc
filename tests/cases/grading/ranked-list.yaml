format: 1
id: ranked-list-a
family: ranked-list-a
title: ranked-list-a
kind: workflow
domain: retail
complexity: easy
prompt: List what the Quay shop sells, ranked from most sold to least sold.
seed_sql: 'CREATE TABLE sales (shop TEXT, item TEXT, sold INTEGER);

  INSERT INTO sales VALUES (''Quay'',''tea'',310),(''Quay'',''jam'',520),(''Quay'',''oats'',145),(''Mill'',''rye'',77);'
tools:
- name: list_sales
  description: List the sales of a shop.
  role: required
  params:
    shop: {type: string}
  sql: SELECT item, sold FROM sales WHERE shop = :shop ORDER BY item
noise_ratio: 0
limits: {max_steps: 12, budget: 12}
paths:
- type: optimal
  score: 1
  steps:
  - tool: list_sales
    args: {shop: Quay}
  - tool: submit
    args:
      answer: [jam, tea, oats]
    computed: {answer: SELECT item FROM step1 ORDER BY sold DESC}
rubric:
- id: answer
  check: answer
  weight: 1
  expect: [jam, tea, oats]
