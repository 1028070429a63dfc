# yaml-language-server: $schema=.challenge.schema.json
format: 2
id: pharmacy-stock-absurdly-high-128e80-s0-c1
family: pharmacy-stock-absurdly-high-128e80
title: Pharmacy stock on hand is far above the shelf count
kind: incident
domain: healthcare
complexity: hard
tags: [pharmacy, inventory]

prompt: |-
  The stock_on_hand report says our compounding pharmacies hold 90901 g of Hydrocortisone, but the stocktake found 222.769 g. The figures were fine on 2025-03-07 and absurd by 2025-03-14, and we reorder from them. For each drug we have received, the report should give the stock across all sites in grams, to three decimal places: everything delivered so far minus everything used. Can you find out what went wrong?

  Submit the cause, one column at its root, and a corrected query that stays right as new data arrives. It must return exactly these columns: drug, on_hand_g.

seed_sql: |
  CREATE TABLE sites (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE);
  CREATE TABLE drugs (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE);
  CREATE TABLE balances (id INTEGER PRIMARY KEY, site_id INTEGER NOT NULL REFERENCES sites (id), model TEXT NOT NULL, readout TEXT NOT NULL, installed_on TEXT NOT NULL);
  CREATE TABLE deliveries (id INTEGER PRIMARY KEY, note_no TEXT NOT NULL UNIQUE, site_id INTEGER NOT NULL REFERENCES sites (id), drug_id INTEGER NOT NULL REFERENCES drugs (id), day TEXT NOT NULL, quantity REAL NOT NULL, uom TEXT NOT NULL);
  CREATE TABLE usage_log (id INTEGER PRIMARY KEY, balance_id INTEGER NOT NULL REFERENCES balances (id), drug_id INTEGER NOT NULL REFERENCES drugs (id), day TEXT NOT NULL, quantity REAL NOT NULL);
  CREATE TABLE fridge_checks (id INTEGER PRIMARY KEY, site_id INTEGER NOT NULL REFERENCES sites (id), day TEXT NOT NULL, celsius REAL NOT NULL);
  CREATE TABLE shifts (id INTEGER PRIMARY KEY, site_id INTEGER NOT NULL REFERENCES sites (id), day TEXT NOT NULL, pharmacist TEXT NOT NULL, hours REAL NOT NULL);
  CREATE TABLE suppliers (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, lead_days INTEGER NOT NULL, contract_ends TEXT NOT NULL);
  INSERT INTO sites (id, name) VALUES
    (1, 'Northgate'),
    (2, 'Riverside'),
    (3, 'Elm Park');
  INSERT INTO drugs (id, name) VALUES
    (1, 'Hydrocortisone'),
    (2, 'Omeprazole'),
    (3, 'Baclofen'),
    (4, 'Spironolactone');
  INSERT INTO suppliers (id, name, lead_days, contract_ends) VALUES
    (1, 'Ashdown Wholesale', 2, '2026-03-31'),
    (2, 'Kestrel Fine Chemicals', 5, '2025-12-31'),
    (3, 'Marlow Packaging', 3, '2025-09-30');
  INSERT INTO balances (id, site_id, model, readout, installed_on) VALUES
    (1, 1, 'Bench B200', 'g', '2022-05-16'),
    (2, 2, 'Bench B200', 'g', '2022-06-20'),
    (3, 3, 'Bench B300', 'g', '2023-09-04'),
    (4, 2, 'Analytical A40', 'mg', '2025-03-10');
  INSERT INTO fridge_checks (id, site_id, day, celsius) VALUES
    (1, 1, '2025-03-07', 4.2),
    (2, 2, '2025-03-07', 5.1),
    (3, 3, '2025-03-07', 3.8),
    (4, 1, '2025-03-14', 4.6),
    (5, 2, '2025-03-14', 4.9),
    (6, 3, '2025-03-14', 4.1);
  INSERT INTO shifts (id, site_id, day, pharmacist, hours) VALUES
    (1, 1, '2025-03-07', 'A. Okafor', 8.0),
    (2, 2, '2025-03-07', 'M. Lindqvist', 7.5),
    (3, 3, '2025-03-07', 'R. Patel', 8.0),
    (4, 1, '2025-03-14', 'A. Okafor', 8.0),
    (5, 2, '2025-03-14', 'J. Moreau', 9.0),
    (6, 3, '2025-03-14', 'R. Patel', 6.0);
  INSERT INTO deliveries (id, note_no, site_id, drug_id, day, quantity, uom) VALUES
    (101, 'DN-4101', 1, 1, '2025-03-03', 110.0, 'g'),
    (102, 'DN-4102', 2, 1, '2025-03-03', 57.0, 'g'),
    (103, 'DN-4103', 1, 2, '2025-03-03', 172.0, 'g'),
    (104, 'DN-4104', 2, 2, '2025-03-04', 76.0, 'g'),
    (105, 'DN-4105', 3, 3, '2025-03-04', 73.0, 'g'),
    (106, 'DN-4106', 2, 3, '2025-03-05', 48.0, 'g'),
    (107, 'DN-4107', 3, 4, '2025-03-07', 182.0, 'g'),
    (108, 'DN-4108', 2, 1, '2025-03-11', 56810.0, 'mg'),
    (109, 'DN-4109', 1, 2, '2025-03-12', 172.0, 'g'),
    (110, 'DN-4110', 2, 2, '2025-03-12', 32425.0, 'mg'),
    (111, 'DN-4111', 3, 4, '2025-03-13', 91.0, 'g'),
    (112, 'DN-4112', 2, 3, '2025-03-14', 14798.0, 'mg'),
    (113, 'DN-4113', 2, 1, '2025-03-14', 37893.0, 'mg'),
    (114, 'DN-4114', 1, 3, '2025-03-14', 35.0, 'g');
  INSERT INTO usage_log (id, balance_id, drug_id, day, quantity) VALUES
    (201, 1, 1, '2025-03-04', 14.0),
    (202, 2, 1, '2025-03-05', 7.0),
    (203, 1, 2, '2025-03-05', 18.0),
    (204, 2, 2, '2025-03-06', 9.0),
    (205, 3, 3, '2025-03-07', 5.0),
    (206, 3, 4, '2025-03-07', 23.0),
    (207, 1, 1, '2025-03-07', 14.0),
    (208, 4, 1, '2025-03-11', 1953.0),
    (209, 4, 2, '2025-03-12', 4236.0),
    (210, 2, 2, '2025-03-12', 16.0),
    (211, 4, 3, '2025-03-13', 550.0),
    (212, 3, 4, '2025-03-13', 19.0),
    (213, 4, 1, '2025-03-14', 1981.0),
    (214, 4, 2, '2025-03-14', 4236.0),
    (215, 1, 3, '2025-03-14', 5.0);
  CREATE TABLE report_definitions (name TEXT PRIMARY KEY, definition TEXT NOT NULL);
  INSERT INTO report_definitions (name, definition) VALUES
    ('stock_on_hand', 'WITH movements AS (SELECT d.drug_id, d.quantity AS grams FROM deliveries d UNION ALL SELECT u.drug_id, -u.quantity AS grams FROM usage_log u) SELECT dr.name AS drug, ROUND(SUM(m.grams), 3) AS on_hand_g FROM movements m JOIN drugs dr ON dr.id = m.drug_id GROUP BY dr.name');
  CREATE TABLE change_log (at TEXT NOT NULL, source TEXT NOT NULL, message TEXT NOT NULL);
  INSERT INTO change_log (at, source, message) VALUES
    ('2025-03-04 10:15', 'stg_suppliers', 'Added contract end dates for the procurement team.'),
    ('2025-03-06 15:40', 'dashboards', 'Moved the fridge temperature chart to the compliance page.'),
    ('2025-03-10 08:30', 'stg_deliveries', 'Riverside now books goods in from electronic delivery notes. Each line is stored as the supplier states it, so nobody has to retype it. Other sites may follow.'),
    ('2025-03-10 13:05', 'stg_usage_log', 'Connected Riverside''s new analytical balance and added it to the register of balances. Weighings arrive just as the display shows them. The old balance stays for bulk work, and Elm Park has ordered the new model too.'),
    ('2025-03-11 09:20', 'load_deliveries', 'After a timeout the loader now replays the whole day''s file instead of resuming where it stopped.'),
    ('2025-03-12 11:45', 'stg_shifts', 'Locum pharmacists now appear in the rota.'),
    ('2025-03-13 16:10', 'dashboards', 'Gave the clinical governance group read access.');
  CREATE TABLE scheduler_runs (at TEXT NOT NULL, job TEXT NOT NULL, message TEXT NOT NULL);
  INSERT INTO scheduler_runs (at, job, message) VALUES
    ('2025-03-07 23:00', 'load_deliveries', 'success'),
    ('2025-03-07 23:20', 'load_usage_log', 'success'),
    ('2025-03-11 22:30', 'load_fridge_checks', 'success'),
    ('2025-03-12 23:00', 'load_deliveries', 'Timed out partway through; replayed the file from the start and finished on the second attempt.'),
    ('2025-03-14 23:00', 'load_deliveries', 'success'),
    ('2025-03-14 23:20', 'load_usage_log', 'success'),
    ('2025-03-14 23:50', 'build_stock_on_hand', 'success');

tools:
  - name: check_airflow
    description: Read the scheduler's run history, newest first.
    role: noise
    sql: |-
      SELECT at, job, message FROM scheduler_runs ORDER BY at DESC
  - name: show_report
    description: Show the query behind the report.
    role: required
    sql: |-
      SELECT name, definition FROM report_definitions
  - name: get_site_rota
    description: List the pharmacists who were on duty at one site, newest first.
    role: noise
    params: {site_id: {type: integer}}
    sql: |-
      SELECT day, pharmacist, hours FROM shifts WHERE site_id = :site_id ORDER BY day DESC, pharmacist
  - name: check_logs
    description: Read the pipeline's change log, newest first.
    role: required
    sql: |-
      SELECT at, source, message FROM change_log ORDER BY at DESC
  - name: diff_report
    description: Compare the report's figures for two days.
    role: required
    cost: 1.5
    params:
      date_a: {type: string, description: As YYYY-MM-DD.}
      date_b: {type: string, description: As YYYY-MM-DD.}
    sql: |-
      WITH days AS (SELECT :date_a AS day UNION SELECT :date_b), movements AS (SELECT drug_id, day, quantity AS grams FROM deliveries UNION ALL SELECT drug_id, day, -quantity FROM usage_log) SELECT x.day AS day, dr.name AS drug, ROUND(SUM(m.grams), 3) AS on_hand_g FROM days x JOIN movements m ON m.day <= x.day JOIN drugs dr ON dr.id = m.drug_id GROUP BY x.day, dr.name ORDER BY x.day, dr.name
  - name: compare_fridge_checks
    description: Show each site's fridge temperatures on two days.
    role: noise
    params:
      date_a: {type: string, description: As YYYY-MM-DD.}
      date_b: {type: string, description: As YYYY-MM-DD.}
    sql: |-
      SELECT f.day, s.name AS site, f.celsius FROM fridge_checks f JOIN sites s ON s.id = f.site_id WHERE f.day IN (:date_a, :date_b) ORDER BY f.day, s.name
  - {name: inspect_schema, builtin: true, role: required, depends_on: [list_tables]}
  - name: list_suppliers
    description: List the pharmacy's suppliers with their lead times.
    role: noise
    sql: |-
      SELECT name, lead_days FROM suppliers ORDER BY name
  - name: compare_staffing
    description: Show the pharmacist hours worked at each site on two days.
    role: noise
    params:
      date_a: {type: string, description: As YYYY-MM-DD.}
      date_b: {type: string, description: As YYYY-MM-DD.}
    sql: |-
      SELECT h.day, s.name AS site, SUM(h.hours) AS hours FROM shifts h JOIN sites s ON s.id = h.site_id WHERE h.day IN (:date_a, :date_b) GROUP BY h.day, s.name ORDER BY h.day, s.name
  - {name: run_sql, builtin: true, role: required, cost: 2, depends_on: [list_tables]}
  - name: list_supplier_contracts
    description: List the supplier contracts in the order in which they end.
    role: noise
    sql: |-
      SELECT name, contract_ends FROM suppliers ORDER BY contract_ends, name
  - {name: list_tables, builtin: true, role: required, cost: 0.5}

noise_ratio: 0.5
limits: {max_steps: 15, budget: 20, min_steps: 2}

paths:
  - type: optimal
    score: 1
    steps:
      - {tool: show_report, reasoning: See how the report is calculated.}
      - tool: diff_report
        args: {date_a: "2025-03-07", date_b: "2025-03-14"}
        reasoning: Confirm the symptom.
      - {tool: check_logs, reasoning: Look for a change around that time.}
      - {tool: list_tables, reasoning: See what data there is.}
      - tool: inspect_schema
        args: {table: deliveries}
        reasoning: Learn the columns of deliveries.
      - {tool: inspect_schema, args: {table: balances}, reasoning: Learn the columns of balances.}
      - {tool: inspect_schema, args: {table: usage_log}, reasoning: Learn the columns of usage_log.}
      - {tool: inspect_schema, args: {table: drugs}, reasoning: Learn the columns of drugs.}
      - {tool: inspect_schema, args: {table: sites}, reasoning: Learn the columns of sites.}
      - tool: run_sql
        args:
          query: >-
            SELECT 'deliveries' AS source, s.name AS site, d.uom AS recorded_in, COUNT(*) AS
            entries, MIN(d.day) AS first_day, MIN(d.quantity) AS lowest, MAX(d.quantity) AS highest
            FROM deliveries d JOIN sites s ON s.id = d.site_id GROUP BY s.name, d.uom UNION ALL
            SELECT 'usage_log', s.name, b.readout, COUNT(*), MIN(u.day), MIN(u.quantity),
            MAX(u.quantity) FROM usage_log u JOIN balances b ON b.id = u.balance_id JOIN sites s ON
            s.id = b.site_id GROUP BY s.name, b.readout ORDER BY 1, 2, 3
        reasoning: Test the suspicion on the data.
      - tool: submit
        args:
          cause: unit_mismatch
          location: deliveries.quantity
          sql: |-
            WITH received AS (SELECT drug_id, TOTAL(quantity * CASE uom WHEN 'g' THEN 1000 ELSE 1 END) AS mg FROM deliveries GROUP BY drug_id), used AS (SELECT drug_id, TOTAL(quantity * CASE WHEN balance_id IN (SELECT id FROM balances WHERE readout = 'g') THEN 1000 ELSE 1 END) AS mg FROM usage_log GROUP BY drug_id) SELECT dr.name AS drug, ROUND((r.mg - COALESCE(x.mg, 0)) / 1000.0, 3) AS on_hand_g FROM drugs dr JOIN received r ON r.drug_id = dr.id LEFT JOIN used x ON x.drug_id = dr.id
        reasoning: The data confirms the cause.
  - type: recovery
    note: "Asks for * before it knows the columns."
    score: 0.98
    steps:
      - {tool: show_report, reasoning: See how the report is calculated.}
      - tool: diff_report
        args: {date_a: "2025-03-07", date_b: "2025-03-14"}
        reasoning: Confirm the symptom.
      - {tool: check_logs, reasoning: Look for a change around that time.}
      - {tool: list_tables, reasoning: See what data there is.}
      - {tool: run_sql, args: {query: "SELECT * FROM deliveries"}, reasoning: Look at rows.}
      - tool: inspect_schema
        args: {table: deliveries}
        reasoning: Learn the columns of deliveries.
      - {tool: inspect_schema, args: {table: balances}, reasoning: Learn the columns of balances.}
      - {tool: inspect_schema, args: {table: usage_log}, reasoning: Learn the columns of usage_log.}
      - {tool: inspect_schema, args: {table: drugs}, reasoning: Learn the columns of drugs.}
      - {tool: inspect_schema, args: {table: sites}, reasoning: Learn the columns of sites.}
      - tool: run_sql
        args:
          query: >-
            SELECT 'deliveries' AS source, s.name AS site, d.uom AS recorded_in, COUNT(*) AS
            entries, MIN(d.day) AS first_day, MIN(d.quantity) AS lowest, MAX(d.quantity) AS highest
            FROM deliveries d JOIN sites s ON s.id = d.site_id GROUP BY s.name, d.uom UNION ALL
            SELECT 'usage_log', s.name, b.readout, COUNT(*), MIN(u.day), MIN(u.quantity),
            MAX(u.quantity) FROM usage_log u JOIN balances b ON b.id = u.balance_id JOIN sites s ON
            s.id = b.site_id GROUP BY s.name, b.readout ORDER BY 1, 2, 3
        reasoning: Test the suspicion on the data.
      - tool: submit
        args:
          cause: unit_mismatch
          location: deliveries.quantity
          sql: |-
            WITH received AS (SELECT drug_id, TOTAL(quantity * CASE uom WHEN 'g' THEN 1000 ELSE 1 END) AS mg FROM deliveries GROUP BY drug_id), used AS (SELECT drug_id, TOTAL(quantity * CASE WHEN balance_id IN (SELECT id FROM balances WHERE readout = 'g') THEN 1000 ELSE 1 END) AS mg FROM usage_log GROUP BY drug_id) SELECT dr.name AS drug, ROUND((r.mg - COALESCE(x.mg, 0)) / 1000.0, 3) AS on_hand_g FROM drugs dr JOIN received r ON r.drug_id = dr.id LEFT JOIN used x ON x.drug_id = dr.id
        reasoning: The data confirms the cause.
  - type: instructive
    note: Fixes only one of the two places.
    score: 0.3
    steps:
      - {tool: show_report}
      - {tool: diff_report, args: {date_a: "2025-03-07", date_b: "2025-03-14"}}
      - {tool: check_logs}
      - tool: submit
        args:
          cause: unit_mismatch
          location: deliveries.quantity
          sql: |-
            WITH movements AS (SELECT d.drug_id, CASE WHEN d.uom = 'mg' THEN d.quantity / 1000.0 ELSE d.quantity END AS grams FROM deliveries d UNION ALL SELECT u.drug_id, -u.quantity AS grams FROM usage_log u) SELECT dr.name AS drug, ROUND(SUM(m.grams), 3) AS on_hand_g FROM movements m JOIN drugs dr ON dr.id = m.drug_id GROUP BY dr.name

rubric:
  - id: cause
    check: diagnosis
    weight: 0.3
    cause: unit_mismatch
    choices:
      - soft_delete
      - duplicate_load
      - unit_mismatch
      - null_handling
      - sign_error
      - key_mismatch
      - integer_division
      - join_fanout
    locations:
      - deliveries.quantity
      - usage_log.quantity
      - deliveries.uom
      - balances.readout
      - usage_log.balance_id
    rests_on:
      - >-
        WITH movements AS (SELECT d.drug_id, d.quantity AS grams FROM deliveries d UNION ALL SELECT
        u.drug_id, -u.quantity AS grams FROM usage_log u) SELECT dr.name AS drug,
        ROUND(SUM(m.grams), 3) AS on_hand_g FROM movements m JOIN drugs dr ON dr.id = m.drug_id
        GROUP BY dr.name
  - id: fix
    check: query
    weight: 0.5
    tolerance: 0.01
    reference: |-
      WITH movements AS (SELECT d.drug_id, CASE WHEN d.uom = 'mg' THEN d.quantity / 1000.0 ELSE d.quantity END AS grams FROM deliveries d UNION ALL SELECT u.drug_id, CASE WHEN b.readout = 'mg' THEN -u.quantity / 1000.0 ELSE -u.quantity END AS grams FROM usage_log u JOIN balances b ON b.id = u.balance_id) SELECT dr.name AS drug, ROUND(SUM(m.grams), 3) AS on_hand_g FROM movements m JOIN drugs dr ON dr.id = m.drug_id GROUP BY dr.name
    broken: |-
      WITH movements AS (SELECT d.drug_id, d.quantity AS grams FROM deliveries d UNION ALL SELECT u.drug_id, -u.quantity AS grams FROM usage_log u) SELECT dr.name AS drug, ROUND(SUM(m.grams), 3) AS on_hand_g FROM movements m JOIN drugs dr ON dr.id = m.drug_id GROUP BY dr.name
    holdouts:
      - |
        INSERT INTO drugs (id, name) VALUES
          (5, 'Clonidine');
        INSERT INTO deliveries (id, note_no, site_id, drug_id, day, quantity, uom) VALUES
          (121, 'DN-4121', 2, 5, '2025-03-17', 5342.0, 'mg'),
          (122, 'DN-4122', 2, 5, '2025-03-19', 5342.0, 'mg'),
          (123, 'DN-4123', 2, 5, '2025-03-20', 263.0, 'mg'),
          (124, 'DN-4124', 1, 4, '2025-03-20', 822.0, 'g');
        INSERT INTO usage_log (id, balance_id, drug_id, day, quantity) VALUES
          (221, 4, 5, '2025-03-18', 110.0),
          (222, 4, 5, '2025-03-20', 110.0),
          (223, 1, 4, '2025-03-21', 33.0);
      - |
        INSERT INTO balances (id, site_id, model, readout, installed_on) VALUES
          (5, 3, 'Analytical A40', 'mg', '2025-03-24');
        INSERT INTO deliveries (id, note_no, site_id, drug_id, day, quantity, uom) VALUES
          (131, 'DN-4131', 3, 4, '2025-03-25', 71862.0, 'mg'),
          (132, 'DN-4132', 3, 3, '2025-03-26', 19005.0, 'mg'),
          (133, 'DN-4133', 2, 2, '2025-03-26', 54.0, 'g');
        INSERT INTO usage_log (id, balance_id, drug_id, day, quantity) VALUES
          (231, 5, 4, '2025-03-26', 5296.0),
          (232, 5, 3, '2025-03-27', 327.0),
          (233, 3, 4, '2025-03-27', 23.0),
          (234, 2, 1, '2025-03-28', 9.0),
          (235, 4, 2, '2025-03-28', 1137.0);
    rests_on:
      - >-
        WITH movements AS (SELECT d.drug_id, d.quantity AS grams FROM deliveries d UNION ALL SELECT
        u.drug_id, -u.quantity AS grams FROM usage_log u) SELECT dr.name AS drug,
        ROUND(SUM(m.grams), 3) AS on_hand_g FROM movements m JOIN drugs dr ON dr.id = m.drug_id
        GROUP BY dr.name
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: evidence, check: called, weight: 0.05, required: false, tools: [check_logs]}
  - {id: explained, check: reasoning, weight: 0.05, required: false}

provenance:
  scenario: >-
    pharmacy stock on hand is absurd since one site began recording deliveries and usage in
    milligrams
  model: model-written
  prompt_version: fabd0571
  seed: 0
  case: 1
