# yaml-language-server: $schema=.challenge.schema.json
format: 1
id: incident-s3-c1
family: incident
title: Laundrette takings exceed the till
kind: incident
domain: retail
complexity: easy
tags: [finance]

prompt: |-
  The takings_by_shop report has Hexham at 169.42, but the till there holds 142.36. It still matched on 2025-04-01 and was off by 2025-04-08. It should give each shop's takings net of refunds, for all shops with payments. Can you find out what went wrong?

  Submit the cause, one column at its root, and a corrected query that stays right as new data arrives. It must return exactly these columns: town, takings.

seed_sql: |
  CREATE TABLE shops (id INTEGER PRIMARY KEY, town TEXT NOT NULL UNIQUE);
  CREATE TABLE payments (id INTEGER PRIMARY KEY, shop_id INTEGER NOT NULL REFERENCES shops (id), day TEXT NOT NULL, kind TEXT NOT NULL, amount REAL NOT NULL);
  CREATE TABLE repairs (shop_id INTEGER NOT NULL REFERENCES shops (id), day TEXT NOT NULL, part TEXT NOT NULL);
  INSERT INTO shops (id, town) VALUES
    (1, 'Ludlow'),
    (2, 'Hexham');
  INSERT INTO payments (id, shop_id, day, kind, amount) VALUES
    (11, 1, '2025-04-01', 'wash', 35.2),
    (12, 1, '2025-04-01', 'refund', -4.87),
    (13, 2, '2025-04-01', 'wash', 91.96),
    (14, 1, '2025-04-08', 'wash', 49.3),
    (15, 1, '2025-04-08', 'refund', 6.69),
    (16, 2, '2025-04-08', 'wash', 63.93),
    (17, 2, '2025-04-08', 'refund', 13.53);
  INSERT INTO repairs (shop_id, day, part) VALUES
    (2, '2025-04-03', 'Drum belt');
  CREATE TABLE report_definitions (name TEXT PRIMARY KEY, definition TEXT NOT NULL);
  INSERT INTO report_definitions (name, definition) VALUES
    ('takings_by_shop', 'SELECT s.town AS town, ROUND(SUM(p.amount), 2) AS takings FROM payments p JOIN shops s ON s.id = p.shop_id GROUP BY s.town');
  CREATE TABLE change_log (at TEXT NOT NULL, source TEXT NOT NULL, message TEXT NOT NULL);
  INSERT INTO change_log (at, source, message) VALUES
    ('2025-04-02 09:10', 'stg_shops', 'Added an index on town.'),
    ('2025-04-05 14:30', 'stg_payments', 'Moved to the new till export, which lists every amount as it is printed on the receipt.'),
    ('2025-04-07 11:00', 'dashboards', 'Changed the colours of the weekly chart.');
  CREATE TABLE scheduler_runs (at TEXT NOT NULL, job TEXT NOT NULL, message TEXT NOT NULL);
  INSERT INTO scheduler_runs (at, job, message) VALUES
    ('2025-04-01 23:00', 'load_payments', 'success'),
    ('2025-04-04 23:00', 'load_repairs', 'success'),
    ('2025-04-08 23:00', 'load_payments', 'success');

tools:
  - {name: list_tables, builtin: true, role: required, cost: 0.5}
  - name: list_repairs
    description: List the repairs made in the shops, newest first.
    role: noise
    sql: |-
      SELECT day, part FROM repairs ORDER BY day DESC
  - name: check_logs
    description: Read the pipeline's change log, newest first.
    role: required
    sql: |-
      SELECT at, source, message FROM change_log ORDER BY at DESC
  - {name: inspect_schema, builtin: true, role: required, depends_on: [list_tables]}
  - name: show_report
    description: Show the query behind the report.
    role: required
    sql: |-
      SELECT name, definition FROM report_definitions
  - {name: run_sql, builtin: true, role: required, cost: 2, depends_on: [list_tables]}
  - name: diff_report
    description: Compare the report's figures for two days.
    role: required
    cost: 1.5
    params:
      date_a: {type: string, description: As YYYY-MM-DD.}
      date_b: {type: string, description: As YYYY-MM-DD.}
    sql: |-
      SELECT day, ROUND(SUM(amount), 2) AS takings FROM payments WHERE day IN (:date_a, :date_b) GROUP BY day ORDER BY day
  - name: get_town
    description: Show the town on record for a shop.
    role: noise
    params: {shop_id: {type: integer}}
    sql: |-
      SELECT town FROM shops WHERE id = :shop_id
  - name: check_airflow
    description: Read the scheduler's run history, newest first.
    role: noise
    sql: |-
      SELECT at, job, message FROM scheduler_runs ORDER BY at DESC
  - name: show_repairs
    description: List the repairs of a shop, with day and part.
    role: noise
    params: {shop_id: {type: integer}}
    sql: |-
      SELECT day, part FROM repairs WHERE shop_id = :shop_id ORDER BY day, part

noise_ratio: 0.4
limits: {max_steps: 15, budget: 20, min_steps: 2}

paths:
  - type: optimal
    score: 1
    steps:
      - {tool: show_report, reasoning: See how the report is calculated.}
      - tool: diff_report
        args: {date_a: "2025-04-01", date_b: "2025-04-08"}
        reasoning: Confirm the symptom.
      - {tool: check_logs, reasoning: Look for a change around that time.}
      - {tool: list_tables, reasoning: See what data there is.}
      - {tool: inspect_schema, args: {table: payments}, reasoning: Learn the columns of payments.}
      - {tool: inspect_schema, args: {table: shops}, reasoning: Learn the columns of shops.}
      - tool: run_sql
        args:
          query: >-
            SELECT day, kind, MIN(amount) AS lowest, MAX(amount) AS highest FROM payments GROUP BY
            day, kind ORDER BY day, kind
        reasoning: Test the suspicion on the data.
      - tool: submit
        args:
          cause: sign_error
          location: payments.amount
          sql: |-
            WITH t AS (SELECT shop_id, TOTAL(amount) FILTER (WHERE kind <> 'refund') - TOTAL(ABS(amount)) FILTER (WHERE kind = 'refund') AS net FROM payments GROUP BY shop_id) SELECT s.town, ROUND(t.net, 2) FROM t JOIN shops s ON s.id = t.shop_id
        reasoning: The data confirms the cause.
  - type: recovery
    note: "Asks for * before it knows the columns."
    score: 0.98
    steps:
      - {tool: show_report, reasoning: See how the report is calculated.}
      - tool: diff_report
        args: {date_a: "2025-04-01", date_b: "2025-04-08"}
        reasoning: Confirm the symptom.
      - {tool: check_logs, reasoning: Look for a change around that time.}
      - {tool: list_tables, reasoning: See what data there is.}
      - {tool: run_sql, args: {query: "SELECT * FROM payments"}, reasoning: Look at rows.}
      - {tool: inspect_schema, args: {table: payments}, reasoning: Learn the columns of payments.}
      - {tool: inspect_schema, args: {table: shops}, reasoning: Learn the columns of shops.}
      - tool: run_sql
        args:
          query: >-
            SELECT day, kind, MIN(amount) AS lowest, MAX(amount) AS highest FROM payments GROUP BY
            day, kind ORDER BY day, kind
        reasoning: Test the suspicion on the data.
      - tool: submit
        args:
          cause: sign_error
          location: payments.amount
          sql: |-
            WITH t AS (SELECT shop_id, TOTAL(amount) FILTER (WHERE kind <> 'refund') - TOTAL(ABS(amount)) FILTER (WHERE kind = 'refund') AS net FROM payments GROUP BY shop_id) SELECT s.town, ROUND(t.net, 2) FROM t JOIN shops s ON s.id = t.shop_id
        reasoning: The data confirms the cause.
  - type: instructive
    note: Submits a fix that does not hold for all data.
    score: 0.3
    steps:
      - {tool: show_report}
      - {tool: diff_report, args: {date_a: "2025-04-01", date_b: "2025-04-08"}}
      - {tool: check_logs}
      - tool: submit
        args:
          cause: sign_error
          location: payments.amount
          sql: |-
            SELECT s.town, ROUND(SUM(CASE WHEN p.kind = 'refund' THEN -p.amount ELSE p.amount END), 2) FROM payments p JOIN shops s ON s.id = p.shop_id GROUP BY s.town

rubric:
  - id: cause
    check: diagnosis
    weight: 0.3
    cause: sign_error
    choices:
      - key_mismatch
      - integer_division
      - unit_mismatch
      - stale_dimension
      - duplicate_load
      - sign_error
      - timezone_shift
      - join_fanout
    locations: [payments.amount, payments.kind]
  - id: fix
    check: query
    weight: 0.5
    tolerance: 0.01
    reference: |-
      SELECT s.town AS town, ROUND(SUM(CASE WHEN p.kind = 'refund' THEN -ABS(p.amount) ELSE p.amount END), 2) AS takings FROM payments p JOIN shops s ON s.id = p.shop_id GROUP BY s.town
    broken: |-
      SELECT s.town AS town, ROUND(SUM(p.amount), 2) AS takings FROM payments p JOIN shops s ON s.id = p.shop_id GROUP BY s.town
    holdouts:
      - |
        INSERT INTO shops (id, town) VALUES
          (3, 'Totnes');
        INSERT INTO payments (id, shop_id, day, kind, amount) VALUES
          (21, 3, '2025-04-15', 'wash', 34.97),
          (22, 3, '2025-04-15', 'wash', 34.97),
          (23, 3, '2025-04-15', 'refund', 4.15);
      - |
        INSERT INTO payments (id, shop_id, day, kind, amount) VALUES
          (24, 2, '2025-04-16', 'wash', 54.59),
          (25, 2, '2025-04-16', 'refund', 9.39);
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: evidence, check: called, weight: 0.05, required: false, tools: [check_logs]}
  - {id: explained, check: reasoning, weight: 0.05, required: false}

provenance: {seed: 3, case: 1}
