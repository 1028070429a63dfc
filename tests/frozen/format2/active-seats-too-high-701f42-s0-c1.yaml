# yaml-language-server: $schema=.challenge.schema.json
format: 2
id: active-seats-too-high-701f42-s0-c1
family: active-seats-too-high-701f42
title: Active seats exceed the admin console
kind: incident
domain: software
complexity: easy
tags: [saas, licensing]

prompt: |-
  The active_seats_by_workspace report has Alder Labs at 6 seats, but their admin console shows 4. The two still matched on 2025-05-05 and were apart by 2025-05-16. The report should give the number of seats currently held in each workspace, admins and members alike, for every workspace that has at least one. We use it for renewal quotes. Can you find out what went wrong?

  Submit the cause, one column at its root, and a corrected query that stays right as new data arrives. It must return exactly these columns: workspace, active_seats.

seed_sql: |
  CREATE TABLE workspaces (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, tier TEXT NOT NULL);
  CREATE TABLE seats (id INTEGER PRIMARY KEY, workspace_id INTEGER NOT NULL REFERENCES workspaces (id), user_email TEXT NOT NULL, role TEXT NOT NULL, added_on TEXT NOT NULL, removed_on TEXT, removed_by TEXT);
  CREATE TABLE invoices (id INTEGER PRIMARY KEY, workspace_id INTEGER NOT NULL REFERENCES workspaces (id), issued_on TEXT NOT NULL, amount REAL NOT NULL, status TEXT NOT NULL);
  CREATE TABLE support_tickets (id INTEGER PRIMARY KEY, workspace_id INTEGER NOT NULL REFERENCES workspaces (id), opened_on TEXT NOT NULL, priority TEXT NOT NULL, subject TEXT NOT NULL);
  CREATE TABLE releases (id INTEGER PRIMARY KEY, component TEXT NOT NULL, version TEXT NOT NULL, released_on TEXT NOT NULL);
  INSERT INTO workspaces (id, name, tier) VALUES
    (1, 'Alder Labs', 'business'),
    (2, 'Brightwater Media', 'team'),
    (3, 'Cobalt Freight', 'business');
  INSERT INTO releases (id, component, version, released_on) VALUES
    (1, 'web', '4.18.0', '2025-04-29'),
    (2, 'mobile', '2.7.1', '2025-05-05'),
    (3, 'web', '4.19.0', '2025-05-13'),
    (4, 'desktop', '1.12.3', '2025-05-16');
  INSERT INTO seats (id, workspace_id, user_email, role, added_on, removed_on, removed_by) VALUES
    (101, 1, 'maya@alder.example', 'admin', '2025-02-03', NULL, NULL),
    (103, 1, 'ines@alder.example', 'member', '2025-02-17', NULL, NULL),
    (104, 1, 'ravi@alder.example', 'member', '2025-03-03', '2025-05-12', 'maya@alder.example'),
    (105, 1, 'greta@alder.example', 'member', '2025-03-24', '2025-05-14', 'maya@alder.example'),
    (107, 1, 'lucia@alder.example', 'member', '2025-04-22', NULL, NULL),
    (108, 1, 'ken@alder.example', 'member', '2025-05-13', NULL, NULL),
    (109, 2, 'nora@brightwater.example', 'admin', '2025-01-20', NULL, NULL),
    (110, 2, 'felix@brightwater.example', 'admin', '2025-01-21', '2025-05-09', 'nora@brightwater.example'),
    (111, 2, 'amara@brightwater.example', 'member', '2025-02-10', NULL, NULL),
    (112, 2, 'jonas@brightwater.example', 'member', '2025-03-12', NULL, NULL),
    (113, 2, 'priya@brightwater.example', 'member', '2025-04-15', NULL, NULL),
    (115, 3, 'hana@cobalt.example', 'admin', '2025-03-05', NULL, NULL),
    (116, 3, 'diego@cobalt.example', 'member', '2025-03-06', NULL, NULL),
    (117, 3, 'ruth@cobalt.example', 'member', '2025-03-18', '2025-05-13', NULL),
    (118, 3, 'samir@cobalt.example', 'member', '2025-04-01', NULL, NULL),
    (119, 3, 'elin@cobalt.example', 'member', '2025-04-28', NULL, NULL),
    (120, 3, 'wei@cobalt.example', 'member', '2025-05-12', NULL, NULL);
  INSERT INTO invoices (id, workspace_id, issued_on, amount, status) VALUES
    (501, 1, '2025-04-05', 420.0, 'paid'),
    (502, 2, '2025-04-16', 180.0, 'paid'),
    (503, 3, '2025-04-20', 395.0, 'paid'),
    (504, 1, '2025-05-05', 420.0, 'paid'),
    (505, 2, '2025-05-16', 180.0, 'open');
  INSERT INTO support_tickets (id, workspace_id, opened_on, priority, subject) VALUES
    (801, 2, '2025-05-05', 'low', 'How to change the workspace logo'),
    (802, 1, '2025-05-08', 'normal', 'PDF export cuts off wide tables'),
    (803, 3, '2025-05-12', 'high', 'Webhook deliveries are slow'),
    (804, 2, '2025-05-16', 'normal', 'Search misses attachments');
  CREATE TABLE report_definitions (name TEXT PRIMARY KEY, definition TEXT NOT NULL);
  INSERT INTO report_definitions (name, definition) VALUES
    ('active_seats_by_workspace', 'SELECT w.name AS workspace, COUNT(*) AS active_seats FROM seats s JOIN workspaces w ON w.id = s.workspace_id GROUP BY w.name');
  CREATE TABLE change_log (at TEXT NOT NULL, source TEXT NOT NULL, message TEXT NOT NULL);
  INSERT INTO change_log (at, source, message) VALUES
    ('2025-04-30 10:15', 'stg_invoices', 'Invoice statuses are now stored in lower case.'),
    ('2025-05-02 15:40', 'stg_support_tickets', 'Added ticket priority from the helpdesk export.'),
    ('2025-05-07 11:20', 'stg_seats', 'For the audit trail, a seat''s row now stays when its user leaves a workspace and is stamped with the date. The acting admin is recorded too, unless directory sync made the change.'),
    ('2025-05-09 09:05', 'stg_workspaces', 'Rebuilt the workspace list from the new accounts API.'),
    ('2025-05-12 13:30', 'dashboards', 'Moved the seats chart to the top of the customer success page.'),
    ('2025-05-14 16:00', 'stg_releases', 'Desktop builds are now listed alongside web and mobile.');
  CREATE TABLE scheduler_runs (at TEXT NOT NULL, job TEXT NOT NULL, message TEXT NOT NULL);
  INSERT INTO scheduler_runs (at, job, message) VALUES
    ('2025-05-05 23:00', 'load_seats', 'success'),
    ('2025-05-07 23:15', 'load_invoices', 'success'),
    ('2025-05-09 22:45', 'load_workspaces', 'success'),
    ('2025-05-12 23:20', 'load_seats', 'Timed out partway through the first attempt; succeeded on retry.'),
    ('2025-05-14 23:30', 'load_support_tickets', 'success'),
    ('2025-05-16 23:00', 'load_seats', 'success');

tools:
  - {name: inspect_schema, builtin: true, role: required, depends_on: [list_tables]}
  - name: diff_report
    description: Compare the report's figures for two days.
    role: required
    cost: 1.5
    params:
      date_a: {type: string, description: As YYYY-MM-DD.}
      date_b: {type: string, description: As YYYY-MM-DD.}
    sql: |-
      WITH days AS (SELECT :date_a AS day UNION SELECT :date_b) SELECT d.day AS day, w.name AS workspace, COUNT(*) AS active_seats FROM days d JOIN seats s ON s.added_on <= d.day JOIN workspaces w ON w.id = s.workspace_id GROUP BY d.day, w.name ORDER BY d.day, w.name
  - {name: list_tables, builtin: true, role: required, cost: 0.5}
  - name: check_airflow
    description: Read the scheduler's run history, newest first.
    role: noise
    sql: |-
      SELECT at, job, message FROM scheduler_runs ORDER BY at DESC
  - {name: run_sql, builtin: true, role: required, cost: 2, depends_on: [list_tables]}
  - name: check_logs
    description: Read the pipeline's change log, newest first.
    role: required
    sql: |-
      SELECT at, source, message FROM change_log ORDER BY at DESC
  - name: list_workspace_tiers
    description: Show the subscription tier of each workspace.
    role: noise
    sql: |-
      SELECT id, name, tier FROM workspaces ORDER BY name
  - name: list_releases
    description: List the product's releases, newest first.
    role: noise
    sql: |-
      SELECT component, version, released_on FROM releases ORDER BY released_on DESC, id
  - name: show_report
    description: Show the query behind the report.
    role: required
    sql: |-
      SELECT name, definition FROM report_definitions

noise_ratio: 0.3
limits: {max_steps: 15, budget: 20, min_steps: 2}

paths:
  - type: optimal
    score: 1
    steps:
      - {tool: show_report, reasoning: See how the report is calculated.}
      - tool: diff_report
        args: {date_a: "2025-05-05", date_b: "2025-05-16"}
        reasoning: Confirm the symptom.
      - {tool: check_logs, reasoning: Look for a change around that time.}
      - {tool: list_tables, reasoning: See what data there is.}
      - {tool: inspect_schema, args: {table: seats}, reasoning: Learn the columns of seats.}
      - tool: inspect_schema
        args: {table: workspaces}
        reasoning: Learn the columns of workspaces.
      - tool: run_sql
        args:
          query: >-
            SELECT w.name AS workspace, COUNT(*) AS seat_rows, COUNT(s.removed_on) AS removed_rows,
            COUNT(s.removed_by) AS removed_by_admin, MIN(s.removed_on) AS first_removal FROM seats s
            JOIN workspaces w ON w.id = s.workspace_id GROUP BY w.name ORDER BY w.name
        reasoning: Test the suspicion on the data.
      - tool: submit
        args:
          cause: soft_delete
          location: seats.removed_on
          sql: |-
            WITH t AS (SELECT workspace_id, COUNT(*) - COUNT(removed_on) AS held FROM seats GROUP BY workspace_id) SELECT w.name AS workspace, t.held AS active_seats FROM t JOIN workspaces w ON w.id = t.workspace_id WHERE t.held > 0
        reasoning: The data confirms the cause.
  - type: recovery
    note: "Asks for * before it knows the columns."
    score: 0.98
    steps:
      - {tool: show_report, reasoning: See how the report is calculated.}
      - tool: diff_report
        args: {date_a: "2025-05-05", date_b: "2025-05-16"}
        reasoning: Confirm the symptom.
      - {tool: check_logs, reasoning: Look for a change around that time.}
      - {tool: list_tables, reasoning: See what data there is.}
      - {tool: run_sql, args: {query: "SELECT * FROM seats"}, reasoning: Look at rows.}
      - {tool: inspect_schema, args: {table: seats}, reasoning: Learn the columns of seats.}
      - tool: inspect_schema
        args: {table: workspaces}
        reasoning: Learn the columns of workspaces.
      - tool: run_sql
        args:
          query: >-
            SELECT w.name AS workspace, COUNT(*) AS seat_rows, COUNT(s.removed_on) AS removed_rows,
            COUNT(s.removed_by) AS removed_by_admin, MIN(s.removed_on) AS first_removal FROM seats s
            JOIN workspaces w ON w.id = s.workspace_id GROUP BY w.name ORDER BY w.name
        reasoning: Test the suspicion on the data.
      - tool: submit
        args:
          cause: soft_delete
          location: seats.removed_on
          sql: |-
            WITH t AS (SELECT workspace_id, COUNT(*) - COUNT(removed_on) AS held FROM seats GROUP BY workspace_id) SELECT w.name AS workspace, t.held AS active_seats FROM t JOIN workspaces w ON w.id = t.workspace_id WHERE t.held > 0
        reasoning: The data confirms the cause.
  - type: instructive
    note: Submits a fix that does not hold for all data.
    score: 0.3
    steps:
      - {tool: show_report}
      - {tool: diff_report, args: {date_a: "2025-05-05", date_b: "2025-05-16"}}
      - {tool: check_logs}
      - tool: submit
        args:
          cause: soft_delete
          location: seats.removed_on
          sql: |-
            SELECT w.name AS workspace, COUNT(*) AS active_seats FROM seats s JOIN workspaces w ON w.id = s.workspace_id WHERE s.removed_by IS NULL GROUP BY w.name

rubric:
  - id: cause
    check: diagnosis
    weight: 0.3
    cause: soft_delete
    choices:
      - soft_delete
      - unit_mismatch
      - stale_dimension
      - null_handling
      - timezone_shift
      - duplicate_load
      - key_mismatch
      - sign_error
    locations: [seats.removed_on, seats.removed_by]
    rests_on:
      - >-
        SELECT w.name AS workspace, COUNT(*) AS active_seats FROM seats s JOIN workspaces w ON w.id
        = s.workspace_id GROUP BY w.name
  - id: fix
    check: query
    weight: 0.5
    tolerance: 0.01
    reference: |-
      SELECT w.name AS workspace, COUNT(*) AS active_seats FROM seats s JOIN workspaces w ON w.id = s.workspace_id WHERE s.removed_on IS NULL GROUP BY w.name
    broken: |-
      SELECT w.name AS workspace, COUNT(*) AS active_seats FROM seats s JOIN workspaces w ON w.id = s.workspace_id GROUP BY w.name
    holdouts:
      - |
        INSERT INTO workspaces (id, name, tier) VALUES
          (4, 'Dunmore Health', 'team');
        INSERT INTO seats (id, workspace_id, user_email, role, added_on, removed_on, removed_by) VALUES
          (201, 4, 'clara@dunmore.example', 'admin', '2025-05-19', NULL, NULL),
          (202, 4, 'yusuf@dunmore.example', 'member', '2025-05-19', NULL, NULL),
          (203, 4, 'bea@dunmore.example', 'member', '2025-05-19', NULL, NULL),
          (204, 4, 'anton@dunmore.example', 'member', '2025-05-20', '2025-05-23', 'clara@dunmore.example'),
          (205, 4, 'mei@dunmore.example', 'member', '2025-05-20', '2025-05-26', NULL);
      - |
        UPDATE seats SET removed_on = '2025-05-29' WHERE id = 118;
        INSERT INTO seats (id, workspace_id, user_email, role, added_on, removed_on, removed_by) VALUES
          (211, 2, 'iris@brightwater.example', 'member', '2025-05-20', NULL, NULL),
          (212, 3, 'paolo@cobalt.example', 'member', '2025-05-21', '2025-05-28', NULL),
          (213, 1, 'zoe@alder.example', 'admin', '2025-05-22', NULL, NULL);
    rests_on:
      - >-
        SELECT w.name AS workspace, COUNT(*) AS active_seats FROM seats s JOIN workspaces w ON w.id
        = s.workspace_id GROUP BY w.name
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: evidence, check: called, weight: 0.05, required: false, tools: [check_logs]}
  - {id: explained, check: reasoning, weight: 0.05, required: false}

provenance:
  scenario: the active seats report counts users who were removed
  model: model-written
  prompt_version: fabd0571
  seed: 0
  case: 1
