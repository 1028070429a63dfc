# yaml-language-server: $schema=.challenge.schema.json
format: 2
id: regional-delivery-cost-too-low-0b5c07-s0-c2
family: regional-delivery-cost-too-low-0b5c07
title: Delivery cost per region is below the carriers' bills
kind: incident
domain: logistics
complexity: medium
tags: [finance, delivery, carriers]

prompt: |-
  Daily delivery costs have fallen in every region, but the carriers' bills have not. The delivery_cost_by_region report has North at £545.03 to date, while Finance has been billed £946.42. The figures for 2025-03-03 matched, and those for 2025-03-10 are well short. The report should give the total cost of all completed deliveries to date, meaning the base cost plus any surcharge, by the region of the dispatching depot and rounded to two decimals. Cancelled jobs do not count, and every region with a completed delivery should appear. Can you find out what went wrong?

  Submit the cause, one column at its root, and a corrected query that stays right as new data arrives. It must return exactly these columns: region, delivery_cost.

seed_sql: |
  CREATE TABLE regions (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE);
  CREATE TABLE depots (id INTEGER PRIMARY KEY, region_id INTEGER NOT NULL REFERENCES regions (id), town TEXT NOT NULL UNIQUE);
  CREATE TABLE deliveries (id INTEGER PRIMARY KEY, depot_id INTEGER NOT NULL REFERENCES depots (id), day TEXT NOT NULL, status TEXT NOT NULL, base_cost REAL NOT NULL, surcharge REAL);
  CREATE TABLE forklifts (id INTEGER PRIMARY KEY, depot_id INTEGER NOT NULL REFERENCES depots (id), model TEXT NOT NULL, last_service TEXT NOT NULL);
  CREATE TABLE dock_shifts (id INTEGER PRIMARY KEY, depot_id INTEGER NOT NULL REFERENCES depots (id), day TEXT NOT NULL, supervisor TEXT NOT NULL, staff INTEGER NOT NULL);
  CREATE TABLE road_alerts (id INTEGER PRIMARY KEY, day TEXT NOT NULL, road TEXT NOT NULL, reason TEXT NOT NULL, delay_minutes INTEGER NOT NULL);
  INSERT INTO regions (id, name) VALUES
    (1, 'North'),
    (2, 'Midlands'),
    (3, 'South West');
  INSERT INTO road_alerts (id, day, road, reason, delay_minutes) VALUES
    (1, '2025-03-03', 'M1', 'Roadworks', 20),
    (2, '2025-03-06', 'A30', 'Flooding', 45),
    (3, '2025-03-10', 'M6', 'Lane closure', 25),
    (4, '2025-03-10', 'M1', 'Roadworks', 15);
  INSERT INTO depots (id, region_id, town) VALUES
    (11, 1, 'Leeds'),
    (12, 1, 'Carlisle'),
    (13, 2, 'Derby'),
    (14, 2, 'Coventry'),
    (15, 3, 'Exeter');
  INSERT INTO deliveries (id, depot_id, day, status, base_cost, surcharge) VALUES
    (101, 11, '2025-03-03', 'delivered', 104.45, 12.5),
    (102, 12, '2025-03-03', 'delivered', 161.44, 16.75),
    (103, 13, '2025-03-03', 'delivered', 77.02, 8.42),
    (104, 14, '2025-03-03', 'delivered', 105.22, 8.89),
    (105, 15, '2025-03-03', 'delivered', 162.53, 18.73),
    (106, 13, '2025-03-03', 'cancelled', 93.34, 7.63),
    (107, 11, '2025-03-05', 'delivered', 104.45, 12.5),
    (108, 14, '2025-03-05', 'delivered', 133.9, 8.33),
    (109, 15, '2025-03-05', 'delivered', 182.56, 11.01),
    (110, 12, '2025-03-07', 'delivered', 205.57, NULL),
    (111, 13, '2025-03-07', 'delivered', 128.05, 11.67),
    (112, 15, '2025-03-07', 'delivered', 162.25, NULL),
    (113, 11, '2025-03-07', 'cancelled', 102.54, NULL),
    (114, 11, '2025-03-10', 'delivered', 116.24, 16.7),
    (115, 12, '2025-03-10', 'delivered', 195.82, NULL),
    (116, 13, '2025-03-10', 'delivered', 117.23, NULL),
    (117, 14, '2025-03-10', 'delivered', 134.42, 11.38),
    (118, 15, '2025-03-10', 'delivered', 77.85, 5.9),
    (119, 15, '2025-03-10', 'delivered', 74.36, NULL),
    (120, 14, '2025-03-10', 'cancelled', 106.67, 8.27);
  INSERT INTO forklifts (id, depot_id, model, last_service) VALUES
    (1, 11, 'Linde E20', '2025-01-14'),
    (2, 12, 'Toyota Traigo 48', '2025-02-06'),
    (3, 13, 'Linde E20', '2024-12-11'),
    (4, 15, 'Still RX 20', '2025-02-25');
  INSERT INTO dock_shifts (id, depot_id, day, supervisor, staff) VALUES
    (1, 11, '2025-03-03', 'Priya Nair', 6),
    (2, 13, '2025-03-03', 'Tom Ashby', 4),
    (3, 15, '2025-03-05', 'Helen Rowe', 5),
    (4, 11, '2025-03-10', 'Priya Nair', 6),
    (5, 13, '2025-03-10', 'Marek Nowak', 5);
  CREATE TABLE report_definitions (name TEXT PRIMARY KEY, definition TEXT NOT NULL);
  INSERT INTO report_definitions (name, definition) VALUES
    ('delivery_cost_by_region', 'SELECT r.name AS region, ROUND(SUM(d.base_cost + d.surcharge), 2) AS delivery_cost FROM deliveries d JOIN depots p ON p.id = d.depot_id JOIN regions r ON r.id = p.region_id WHERE d.status = ''delivered'' GROUP BY r.name');
  CREATE TABLE change_log (at TEXT NOT NULL, source TEXT NOT NULL, message TEXT NOT NULL);
  INSERT INTO change_log (at, source, message) VALUES
    ('2025-02-27 10:15', 'stg_forklifts', 'Added the date of the last service to the equipment list.'),
    ('2025-03-04 13:40', 'dashboards', 'Moved the regional chart to the top of the transport page.'),
    ('2025-03-06 09:30', 'stg_deliveries', 'The surcharge is now optional in the carrier portal. Carriers that bill only the base cost for a job can skip the field.'),
    ('2025-03-06 16:05', 'stg_depots', 'Rebuilt the depot list and its region assignments from the new site register. Sites missing from the register are no longer carried over.'),
    ('2025-03-07 11:20', 'stg_road_alerts', 'Shortened the wording of the alert reasons.'),
    ('2025-03-10 08:45', 'stg_dock_shifts', 'Supervisors are now listed by their full names.');
  CREATE TABLE scheduler_runs (at TEXT NOT NULL, job TEXT NOT NULL, message TEXT NOT NULL);
  INSERT INTO scheduler_runs (at, job, message) VALUES
    ('2025-03-03 23:00', 'load_deliveries', 'success'),
    ('2025-03-05 23:00', 'load_deliveries', 'success'),
    ('2025-03-06 22:00', 'load_depots', 'success'),
    ('2025-03-07 23:00', 'load_deliveries', 'Success, with a schema notice: the carrier export no longer marks surcharge as required.'),
    ('2025-03-10 22:30', 'load_road_alerts', 'success'),
    ('2025-03-10 23:00', 'load_deliveries', 'success'),
    ('2025-03-11 05:00', 'delivery_cost_by_region', 'success');

tools:
  - name: get_depot_shifts
    description: Show the dock shifts worked at one depot.
    role: noise
    params: {depot_id: {type: integer}}
    sql: |-
      SELECT day, supervisor, staff FROM dock_shifts WHERE depot_id = :depot_id ORDER BY day, id
  - {name: run_sql, builtin: true, role: required, cost: 2, depends_on: [list_tables]}
  - name: list_forklifts
    description: List the forklifts at each depot with the date of their last service.
    role: noise
    sql: |-
      SELECT id, depot_id, model, last_service FROM forklifts ORDER BY id
  - {name: inspect_schema, builtin: true, role: required, depends_on: [list_tables]}
  - name: show_report
    description: Show the query behind the report.
    role: required
    sql: |-
      SELECT name, definition FROM report_definitions
  - name: check_airflow
    description: Read the scheduler's run history, newest first.
    role: required
    sql: |-
      SELECT at, job, message FROM scheduler_runs ORDER BY at DESC
  - name: diff_report
    description: Compare the report's figures for two days.
    role: required
    cost: 1.5
    params:
      date_a: {type: string, description: As YYYY-MM-DD.}
      date_b: {type: string, description: As YYYY-MM-DD.}
    sql: |-
      SELECT d.day AS day, r.name AS region, ROUND(SUM(d.base_cost + d.surcharge), 2) AS delivery_cost FROM deliveries d JOIN depots p ON p.id = d.depot_id JOIN regions r ON r.id = p.region_id WHERE d.status = 'delivered' AND d.day IN (:date_a, :date_b) GROUP BY d.day, r.name ORDER BY d.day, r.name
  - {name: list_tables, builtin: true, role: required, cost: 0.5}
  - name: list_road_alerts
    description: List the alerts on delivery routes, newest first.
    role: noise
    sql: |-
      SELECT day, road, reason, delay_minutes FROM road_alerts ORDER BY day DESC, id
  - name: summarise_supervisors
    description: Show how many shifts each dock supervisor has led and the date of the latest.
    role: noise
    sql: |-
      SELECT supervisor, COUNT(*) AS shifts, MAX(day) AS latest_shift FROM dock_shifts GROUP BY supervisor ORDER BY supervisor
  - name: check_logs
    description: Read the pipeline's change log, newest first.
    role: required
    sql: |-
      SELECT at, source, message FROM change_log ORDER BY at DESC
  - name: compare_dock_staffing
    description: Compare the number of dock shifts and staff on two days.
    role: noise
    params:
      date_a: {type: string, description: As YYYY-MM-DD.}
      date_b: {type: string, description: As YYYY-MM-DD.}
    sql: |-
      SELECT day, COUNT(*) AS shifts, SUM(staff) AS staff FROM dock_shifts WHERE day IN (:date_a, :date_b) GROUP BY day ORDER BY day

noise_ratio: 0.4
limits: {max_steps: 15, budget: 20, min_steps: 2}

paths:
  - type: optimal
    score: 1
    steps:
      - {tool: show_report, reasoning: See how the report is calculated.}
      - tool: diff_report
        args: {date_a: "2025-03-03", date_b: "2025-03-10"}
        reasoning: Confirm the symptom.
      - {tool: check_logs, reasoning: Look for a change around that time.}
      - {tool: check_airflow, reasoning: Look for an unusual run.}
      - {tool: list_tables, reasoning: See what data there is.}
      - tool: inspect_schema
        args: {table: deliveries}
        reasoning: Learn the columns of deliveries.
      - {tool: inspect_schema, args: {table: depots}, reasoning: Learn the columns of depots.}
      - {tool: inspect_schema, args: {table: regions}, reasoning: Learn the columns of regions.}
      - tool: run_sql
        args:
          query: >-
            SELECT day, COUNT(*) AS completed, COUNT(surcharge) AS with_surcharge, COUNT(base_cost +
            surcharge) AS counted_in_report, ROUND(TOTAL(CASE WHEN surcharge IS NULL THEN base_cost
            END), 2) AS base_cost_left_out FROM deliveries WHERE status = 'delivered' GROUP BY day
            ORDER BY day
        reasoning: Test the suspicion on the data.
      - tool: submit
        args:
          cause: null_handling
          location: deliveries.surcharge
          sql: |-
            WITH per_depot AS (SELECT depot_id, TOTAL(base_cost) + TOTAL(surcharge) AS cost FROM deliveries WHERE status = 'delivered' GROUP BY depot_id) SELECT r.name AS region, ROUND(SUM(c.cost), 2) AS delivery_cost FROM per_depot c JOIN depots p ON p.id = c.depot_id JOIN regions r ON r.id = p.region_id GROUP BY r.name
        reasoning: The data confirms the cause.
  - type: recovery
    note: "Asks for * before it knows the columns."
    score: 0.98
    steps:
      - {tool: show_report, reasoning: See how the report is calculated.}
      - tool: diff_report
        args: {date_a: "2025-03-03", date_b: "2025-03-10"}
        reasoning: Confirm the symptom.
      - {tool: check_logs, reasoning: Look for a change around that time.}
      - {tool: check_airflow, reasoning: Look for an unusual run.}
      - {tool: list_tables, reasoning: See what data there is.}
      - {tool: run_sql, args: {query: "SELECT * FROM deliveries"}, reasoning: Look at rows.}
      - tool: inspect_schema
        args: {table: deliveries}
        reasoning: Learn the columns of deliveries.
      - {tool: inspect_schema, args: {table: depots}, reasoning: Learn the columns of depots.}
      - {tool: inspect_schema, args: {table: regions}, reasoning: Learn the columns of regions.}
      - tool: run_sql
        args:
          query: >-
            SELECT day, COUNT(*) AS completed, COUNT(surcharge) AS with_surcharge, COUNT(base_cost +
            surcharge) AS counted_in_report, ROUND(TOTAL(CASE WHEN surcharge IS NULL THEN base_cost
            END), 2) AS base_cost_left_out FROM deliveries WHERE status = 'delivered' GROUP BY day
            ORDER BY day
        reasoning: Test the suspicion on the data.
      - tool: submit
        args:
          cause: null_handling
          location: deliveries.surcharge
          sql: |-
            WITH per_depot AS (SELECT depot_id, TOTAL(base_cost) + TOTAL(surcharge) AS cost FROM deliveries WHERE status = 'delivered' GROUP BY depot_id) SELECT r.name AS region, ROUND(SUM(c.cost), 2) AS delivery_cost FROM per_depot c JOIN depots p ON p.id = c.depot_id JOIN regions r ON r.id = p.region_id GROUP BY r.name
        reasoning: The data confirms the cause.
  - type: instructive
    note: Submits a fix that does not hold for all data.
    score: 0.3
    steps:
      - {tool: show_report}
      - {tool: diff_report, args: {date_a: "2025-03-03", date_b: "2025-03-10"}}
      - {tool: check_logs}
      - tool: submit
        args:
          cause: null_handling
          location: deliveries.surcharge
          sql: |-
            SELECT r.name AS region, ROUND(SUM(d.base_cost) + SUM(d.surcharge), 2) AS delivery_cost FROM deliveries d JOIN depots p ON p.id = d.depot_id JOIN regions r ON r.id = p.region_id WHERE d.status = 'delivered' GROUP BY r.name

rubric:
  - id: cause
    check: diagnosis
    weight: 0.3
    cause: null_handling
    choices:
      - unit_mismatch
      - sign_error
      - soft_delete
      - timezone_shift
      - key_mismatch
      - integer_division
      - null_handling
      - join_fanout
    locations: [deliveries.surcharge]
    rests_on:
      - >-
        SELECT r.name AS region, ROUND(SUM(d.base_cost + d.surcharge), 2) AS delivery_cost FROM
        deliveries d JOIN depots p ON p.id = d.depot_id JOIN regions r ON r.id = p.region_id WHERE
        d.status = 'delivered' GROUP BY r.name
  - id: fix
    check: query
    weight: 0.5
    tolerance: 0.01
    reference: |-
      SELECT r.name AS region, ROUND(SUM(d.base_cost + COALESCE(d.surcharge, 0)), 2) AS delivery_cost FROM deliveries d JOIN depots p ON p.id = d.depot_id JOIN regions r ON r.id = p.region_id WHERE d.status = 'delivered' GROUP BY r.name
    broken: |-
      SELECT r.name AS region, ROUND(SUM(d.base_cost + d.surcharge), 2) AS delivery_cost FROM deliveries d JOIN depots p ON p.id = d.depot_id JOIN regions r ON r.id = p.region_id WHERE d.status = 'delivered' GROUP BY r.name
    holdouts:
      - |
        INSERT INTO regions (id, name) VALUES
          (4, 'Wales');
        INSERT INTO depots (id, region_id, town) VALUES
          (16, 4, 'Swansea');
        INSERT INTO deliveries (id, depot_id, day, status, base_cost, surcharge) VALUES
          (121, 16, '2025-03-12', 'delivered', 149.25, NULL),
          (122, 16, '2025-03-13', 'delivered', 149.25, NULL),
          (123, 16, '2025-03-13', 'delivered', 108.26, NULL),
          (124, 16, '2025-03-13', 'cancelled', 111.3, NULL);
      - |
        INSERT INTO depots (id, region_id, town) VALUES
          (17, 3, 'Truro');
        INSERT INTO deliveries (id, depot_id, day, status, base_cost, surcharge) VALUES
          (131, 17, '2025-03-17', 'delivered', 245.69, NULL),
          (132, 17, '2025-03-17', 'delivered', 151.94, 14.59),
          (133, 13, '2025-03-17', 'delivered', 93.65, NULL),
          (134, 11, '2025-03-18', 'delivered', 125.16, 12.89),
          (135, 12, '2025-03-18', 'cancelled', 199.5, 25.81),
          (136, 12, '2025-03-18', 'delivered', 131.39, NULL);
    rests_on:
      - >-
        SELECT r.name AS region, ROUND(SUM(d.base_cost + d.surcharge), 2) AS delivery_cost FROM
        deliveries d JOIN depots p ON p.id = d.depot_id JOIN regions r ON r.id = p.region_id WHERE
        d.status = 'delivered' GROUP BY r.name
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: evidence, check: called, weight: 0.05, required: false, tools: [check_airflow]}
  - {id: explained, check: reasoning, weight: 0.05, required: false}

provenance:
  scenario: delivery cost per region has fallen since the surcharge became optional
  model: model-written
  prompt_version: fabd0571
  seed: 0
  case: 2
