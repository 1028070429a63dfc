# yaml-language-server: $schema=.challenge.schema.json
format: 2
id: team-cloud-cost-doubled-40e520-s0-c1
family: team-cloud-cost-doubled-40e520
title: Compute and storage cost per team doubled
kind: incident
domain: software
complexity: hard
tags: [cloud, finops, billing]

prompt: |-
  Every team's cloud cost has doubled in daily_cloud_cost_by_team, for both compute and storage. For 2025-06-09 it has Checkout at 605.28 USD of compute and 76.58 USD of storage, but the provider's console shows 302.64 and 38.29. The two still agreed on 2025-06-02. The report should give one row for each team and usage day with charges, showing what the provider billed for compute and for storage across that team's projects, in USD rounded to two decimals. Can you find out what went wrong before we send out the chargebacks?

  Submit the cause, one column at its root, and a corrected query that stays right as new data arrives. It must return exactly these columns: team, usage_day, compute_cost, storage_cost.

seed_sql: |
  CREATE TABLE teams (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE);
  CREATE TABLE projects (id INTEGER PRIMARY KEY, slug TEXT NOT NULL UNIQUE, team_id INTEGER NOT NULL REFERENCES teams (id));
  CREATE TABLE compute_charges (id INTEGER PRIMARY KEY, line_ref TEXT NOT NULL, project_id INTEGER NOT NULL REFERENCES projects (id), usage_day TEXT NOT NULL, machine_type TEXT NOT NULL, cost_usd REAL NOT NULL, batch_id INTEGER NOT NULL);
  CREATE TABLE storage_charges (id INTEGER PRIMARY KEY, bucket TEXT NOT NULL, project_id INTEGER NOT NULL REFERENCES projects (id), usage_day TEXT NOT NULL, cost_usd REAL NOT NULL, batch_id INTEGER NOT NULL);
  CREATE TABLE deployments (id INTEGER PRIMARY KEY, project_id INTEGER NOT NULL REFERENCES projects (id), day TEXT NOT NULL, version TEXT NOT NULL, status TEXT NOT NULL);
  CREATE TABLE scaling_events (id INTEGER PRIMARY KEY, project_id INTEGER NOT NULL REFERENCES projects (id), day TEXT NOT NULL, nodes_before INTEGER NOT NULL, nodes_after INTEGER NOT NULL);
  CREATE TABLE team_budgets (team_id INTEGER NOT NULL REFERENCES teams (id), month TEXT NOT NULL, budget_usd REAL NOT NULL, PRIMARY KEY (team_id, month));
  INSERT INTO teams (id, name) VALUES
    (1, 'Checkout'),
    (2, 'Search'),
    (3, 'Analytics');
  INSERT INTO projects (id, slug, team_id) VALUES
    (11, 'checkout-api', 1),
    (12, 'checkout-web', 1),
    (13, 'search-index', 2),
    (14, 'analytics-lake', 3);
  INSERT INTO team_budgets (team_id, month, budget_usd) VALUES
    (1, '2025-05', 12500.0),
    (2, '2025-05', 11000.0),
    (3, '2025-05', 10000.0),
    (1, '2025-06', 13000.0),
    (2, '2025-06', 11000.0),
    (3, '2025-06', 10500.0);
  INSERT INTO compute_charges (id, line_ref, project_id, usage_day, machine_type, cost_usd, batch_id) VALUES
    (1, 'CL-7001', 11, '2025-06-02', 'standard-16', 183.28, 501),
    (2, 'CL-7002', 11, '2025-06-02', 'standard-16', 183.28, 501),
    (3, 'CL-7003', 12, '2025-06-02', 'standard-8', 78.21, 501),
    (4, 'CL-7004', 13, '2025-06-02', 'highmem-16', 281.26, 501),
    (5, 'CL-7005', 14, '2025-06-02', 'highcpu-32', 144.05, 501),
    (6, 'CL-7101', 11, '2025-06-09', 'standard-16', 125.9, 521),
    (7, 'CL-7102', 11, '2025-06-09', 'standard-16', 125.9, 521),
    (8, 'CL-7103', 12, '2025-06-09', 'standard-8', 50.84, 521),
    (9, 'CL-7104', 13, '2025-06-09', 'highmem-16', 295.83, 521),
    (10, 'CL-7105', 14, '2025-06-09', 'highcpu-32', 246.01, 521),
    (11, 'CL-7101', 11, '2025-06-09', 'standard-16', 125.9, 523),
    (12, 'CL-7102', 11, '2025-06-09', 'standard-16', 125.9, 523),
    (13, 'CL-7103', 12, '2025-06-09', 'standard-8', 50.84, 523),
    (14, 'CL-7104', 13, '2025-06-09', 'highmem-16', 295.83, 523),
    (15, 'CL-7105', 14, '2025-06-09', 'highcpu-32', 246.01, 523),
    (16, 'CL-7201', 11, '2025-06-10', 'standard-16', 227.84, 525),
    (17, 'CL-7202', 13, '2025-06-10', 'highmem-16', 303.21, 525),
    (18, 'CL-7203', 14, '2025-06-10', 'highcpu-32', 194.02, 525),
    (19, 'CL-7201', 11, '2025-06-10', 'standard-16', 227.84, 527),
    (20, 'CL-7202', 13, '2025-06-10', 'highmem-16', 303.21, 527),
    (21, 'CL-7203', 14, '2025-06-10', 'highcpu-32', 194.02, 527),
    (22, 'CL-7204', 12, '2025-06-10', 'standard-8', 86.04, 527);
  INSERT INTO storage_charges (id, bucket, project_id, usage_day, cost_usd, batch_id) VALUES
    (1, 'order-receipts', 11, '2025-06-02', 38.29, 502),
    (2, 'index-shards-a', 13, '2025-06-02', 39.87, 502),
    (3, 'index-shards-b', 13, '2025-06-02', 39.87, 502),
    (4, 'raw-events', 14, '2025-06-02', 90.81, 502),
    (5, 'order-receipts', 11, '2025-06-09', 38.29, 522),
    (6, 'index-shards-a', 13, '2025-06-09', 68.56, 522),
    (7, 'index-shards-b', 13, '2025-06-09', 68.56, 522),
    (8, 'raw-events', 14, '2025-06-09', 108.39, 522),
    (9, 'order-receipts', 11, '2025-06-09', 38.29, 524),
    (10, 'index-shards-a', 13, '2025-06-09', 68.56, 524),
    (11, 'index-shards-b', 13, '2025-06-09', 68.56, 524),
    (12, 'raw-events', 14, '2025-06-09', 108.39, 524),
    (13, 'order-receipts', 11, '2025-06-10', 38.19, 526),
    (14, 'index-shards-a', 13, '2025-06-10', 49.74, 526),
    (15, 'index-shards-b', 13, '2025-06-10', 49.74, 526),
    (16, 'raw-events', 14, '2025-06-10', 150.15, 526),
    (17, 'order-receipts', 11, '2025-06-10', 38.19, 528),
    (18, 'index-shards-a', 13, '2025-06-10', 49.74, 528),
    (19, 'raw-events', 14, '2025-06-10', 150.15, 528);
  INSERT INTO deployments (id, project_id, day, version, status) VALUES
    (1, 11, '2025-06-02', '4.18.0', 'succeeded'),
    (2, 13, '2025-06-04', '2.7.3', 'succeeded'),
    (3, 12, '2025-06-06', '9.2.1', 'rolled back'),
    (4, 12, '2025-06-09', '9.2.2', 'succeeded'),
    (5, 14, '2025-06-10', '1.31.0', 'succeeded');
  INSERT INTO scaling_events (id, project_id, day, nodes_before, nodes_after) VALUES
    (1, 11, '2025-06-02', 6, 7),
    (2, 13, '2025-06-05', 8, 9),
    (3, 13, '2025-06-06', 9, 8),
    (4, 11, '2025-06-09', 7, 6);
  CREATE TABLE report_definitions (name TEXT PRIMARY KEY, definition TEXT NOT NULL);
  INSERT INTO report_definitions (name, definition) VALUES
    ('daily_cloud_cost_by_team', 'WITH charges AS (SELECT project_id, usage_day, cost_usd AS compute_usd, 0.0 AS storage_usd FROM compute_charges UNION ALL SELECT project_id, usage_day, 0.0, cost_usd FROM storage_charges) SELECT t.name AS team, x.usage_day AS usage_day, ROUND(SUM(x.compute_usd), 2) AS compute_cost, ROUND(SUM(x.storage_usd), 2) AS storage_cost FROM charges x JOIN projects p ON p.id = x.project_id JOIN teams t ON t.id = p.team_id GROUP BY t.name, x.usage_day');
  CREATE TABLE change_log (at TEXT NOT NULL, source TEXT NOT NULL, message TEXT NOT NULL);
  INSERT INTO change_log (at, source, message) VALUES
    ('2025-06-03 10:15', 'stg_deployments', 'Added the rollout status to the deployment history.'),
    ('2025-06-04 15:40', 'team_budgets', 'Entered the June budgets approved by finance.'),
    ('2025-06-05 09:25', 'dashboards', 'The cost chart now sorts teams alphabetically.'),
    ('2025-06-08 16:05', 'billing_ingest', 'Added catch-up sweeps that append whatever the provider''s recent export files hold, so that late lines are not missed. The export itself is unchanged: a compute charge has its own line_ref, storage is billed once per bucket and day, and issued amounts are final.'),
    ('2025-06-09 11:30', 'stg_projects', 'Rebuilt project ownership from the new org directory, which lets a project list a second owning team. The cost report joins through this table.'),
    ('2025-06-10 13:50', 'stg_scaling_events', 'Renamed the node count columns for clarity.');
  CREATE TABLE scheduler_runs (at TEXT NOT NULL, job TEXT NOT NULL, message TEXT NOT NULL);
  INSERT INTO scheduler_runs (at, job, message) VALUES
    ('2025-06-03 02:00', 'billing_ingest', 'success: compute and storage'),
    ('2025-06-06 04:00', 'load_deployments', 'success'),
    ('2025-06-09 12:00', 'sync_projects', 'success with a warning: ownership uniqueness check skipped during the rebuild'),
    ('2025-06-10 02:00', 'billing_ingest', 'success: compute and storage'),
    ('2025-06-10 06:00', 'billing_catch_up', 'success: appended the available compute and storage files as new batches'),
    ('2025-06-11 02:00', 'billing_ingest', 'success: compute and storage'),
    ('2025-06-11 06:00', 'billing_catch_up', 'success'),
    ('2025-06-11 07:00', 'refresh_dashboards', 'success');

tools:
  - name: show_report
    description: Show the query behind the report.
    role: required
    sql: |-
      SELECT name, definition FROM report_definitions
  - name: compare_deployments
    description: Count the deployments on two days by status.
    role: noise
    params:
      date_a: {type: string, description: As YYYY-MM-DD.}
      date_b: {type: string, description: As YYYY-MM-DD.}
    sql: |-
      SELECT day, status, COUNT(*) AS deployment_count FROM deployments WHERE day IN (:date_a, :date_b) GROUP BY day, status ORDER BY day, status
  - {name: list_tables, builtin: true, role: required, cost: 0.5}
  - name: check_logs
    description: Read the pipeline's change log, newest first.
    role: required
    sql: |-
      SELECT at, source, message FROM change_log ORDER BY at DESC
  - name: get_peak_nodes
    description: Show the highest node count that each project reached while scaling.
    role: noise
    sql: |-
      SELECT project_id, MAX(MAX(nodes_before, nodes_after)) AS peak_nodes FROM scaling_events GROUP BY project_id ORDER BY project_id
  - name: count_budgets
    description: Count the team budgets that are on record for a team.
    role: noise
    params: {team_id: {type: integer}}
    sql: |-
      SELECT COUNT(*) AS total FROM team_budgets WHERE team_id = :team_id
  - {name: run_sql, builtin: true, role: required, cost: 2, depends_on: [list_tables]}
  - name: diff_report
    description: Compare the report's figures for two days.
    role: required
    cost: 1.5
    params:
      date_a: {type: string, description: As YYYY-MM-DD.}
      date_b: {type: string, description: As YYYY-MM-DD.}
    sql: |-
      WITH charges AS (SELECT project_id, usage_day, cost_usd AS compute_usd, 0.0 AS storage_usd FROM compute_charges UNION ALL SELECT project_id, usage_day, 0.0, cost_usd FROM storage_charges) SELECT t.name AS team, x.usage_day AS usage_day, ROUND(SUM(x.compute_usd), 2) AS compute_cost, ROUND(SUM(x.storage_usd), 2) AS storage_cost FROM charges x JOIN projects p ON p.id = x.project_id JOIN teams t ON t.id = p.team_id WHERE x.usage_day IN (:date_a, :date_b) GROUP BY t.name, x.usage_day ORDER BY t.name, x.usage_day
  - name: check_airflow
    description: Read the scheduler's run history, newest first.
    role: required
    sql: |-
      SELECT at, job, message FROM scheduler_runs ORDER BY at DESC
  - name: list_rollbacks
    description: List the deployments that were rolled back.
    role: noise
    sql: |-
      SELECT day, project_id, version FROM deployments WHERE status = 'rolled back' ORDER BY day, id
  - name: compare_scaling_events
    description: Show the autoscaler's node changes on two days.
    role: noise
    params:
      date_a: {type: string, description: As YYYY-MM-DD.}
      date_b: {type: string, description: As YYYY-MM-DD.}
    sql: |-
      SELECT day, project_id, nodes_before, nodes_after FROM scaling_events WHERE day IN (:date_a, :date_b) ORDER BY day, id
  - {name: inspect_schema, builtin: true, role: required, depends_on: [list_tables]}
  - name: list_team_budgets
    description: List each team's monthly cloud budget.
    role: noise
    sql: |-
      SELECT t.name AS team, b.month, b.budget_usd FROM team_budgets b JOIN teams t ON t.id = b.team_id ORDER BY b.month, t.name
  - name: get_project_deployments
    description: Show the deployment history of one project by its id.
    role: noise
    params: {project_id: {type: integer}}
    sql: |-
      SELECT day, version, status FROM deployments WHERE project_id = :project_id ORDER BY day, id

noise_ratio: 0.5
limits: {max_steps: 15, budget: 20, min_steps: 2}

paths:
  - type: optimal
    score: 1
    steps:
      - {tool: show_report, reasoning: See how the report is calculated.}
      - tool: diff_report
        args: {date_a: "2025-06-02", date_b: "2025-06-09"}
        reasoning: Confirm the symptom.
      - {tool: check_logs, reasoning: Look for a change around that time.}
      - {tool: check_airflow, reasoning: Look for an unusual run.}
      - {tool: list_tables, reasoning: See what data there is.}
      - tool: inspect_schema
        args: {table: compute_charges}
        reasoning: Learn the columns of compute_charges.
      - tool: inspect_schema
        args: {table: storage_charges}
        reasoning: Learn the columns of storage_charges.
      - {tool: inspect_schema, args: {table: teams}, reasoning: Learn the columns of teams.}
      - {tool: inspect_schema, args: {table: projects}, reasoning: Learn the columns of projects.}
      - tool: run_sql
        args:
          query: >-
            SELECT 'compute' AS feed, usage_day, COUNT(*) AS stored_rows, COUNT(DISTINCT line_ref)
            AS billed_items, COUNT(DISTINCT batch_id) AS batches FROM compute_charges GROUP BY
            usage_day UNION ALL SELECT 'storage', usage_day, COUNT(*), COUNT(DISTINCT bucket),
            COUNT(DISTINCT batch_id) FROM storage_charges GROUP BY usage_day ORDER BY feed,
            usage_day
        reasoning: Test the suspicion on the data.
      - tool: submit
        args:
          cause: duplicate_load
          location: compute_charges.line_ref
          sql: |-
            WITH charges AS (SELECT 'compute' AS kind, project_id, usage_day, cost_usd FROM compute_charges WHERE id IN (SELECT MIN(id) FROM compute_charges GROUP BY line_ref) UNION ALL SELECT 'storage', project_id, usage_day, cost_usd FROM storage_charges WHERE id IN (SELECT MIN(id) FROM storage_charges GROUP BY bucket, usage_day)) SELECT t.name AS team, x.usage_day AS usage_day, ROUND(TOTAL(x.cost_usd) FILTER (WHERE x.kind = 'compute'), 2) AS compute_cost, ROUND(TOTAL(x.cost_usd) FILTER (WHERE x.kind = 'storage'), 2) AS storage_cost FROM teams t JOIN projects p ON p.team_id = t.id JOIN charges x ON x.project_id = p.id GROUP BY t.name, x.usage_day
        reasoning: The data confirms the cause.
  - type: recovery
    note: "Asks for * before it knows the columns."
    score: 0.98
    steps:
      - {tool: show_report, reasoning: See how the report is calculated.}
      - tool: diff_report
        args: {date_a: "2025-06-02", date_b: "2025-06-09"}
        reasoning: Confirm the symptom.
      - {tool: check_logs, reasoning: Look for a change around that time.}
      - {tool: check_airflow, reasoning: Look for an unusual run.}
      - {tool: list_tables, reasoning: See what data there is.}
      - {tool: run_sql, args: {query: "SELECT * FROM compute_charges"}, reasoning: Look at rows.}
      - tool: inspect_schema
        args: {table: compute_charges}
        reasoning: Learn the columns of compute_charges.
      - tool: inspect_schema
        args: {table: storage_charges}
        reasoning: Learn the columns of storage_charges.
      - {tool: inspect_schema, args: {table: teams}, reasoning: Learn the columns of teams.}
      - {tool: inspect_schema, args: {table: projects}, reasoning: Learn the columns of projects.}
      - tool: run_sql
        args:
          query: >-
            SELECT 'compute' AS feed, usage_day, COUNT(*) AS stored_rows, COUNT(DISTINCT line_ref)
            AS billed_items, COUNT(DISTINCT batch_id) AS batches FROM compute_charges GROUP BY
            usage_day UNION ALL SELECT 'storage', usage_day, COUNT(*), COUNT(DISTINCT bucket),
            COUNT(DISTINCT batch_id) FROM storage_charges GROUP BY usage_day ORDER BY feed,
            usage_day
        reasoning: Test the suspicion on the data.
      - tool: submit
        args:
          cause: duplicate_load
          location: compute_charges.line_ref
          sql: |-
            WITH charges AS (SELECT 'compute' AS kind, project_id, usage_day, cost_usd FROM compute_charges WHERE id IN (SELECT MIN(id) FROM compute_charges GROUP BY line_ref) UNION ALL SELECT 'storage', project_id, usage_day, cost_usd FROM storage_charges WHERE id IN (SELECT MIN(id) FROM storage_charges GROUP BY bucket, usage_day)) SELECT t.name AS team, x.usage_day AS usage_day, ROUND(TOTAL(x.cost_usd) FILTER (WHERE x.kind = 'compute'), 2) AS compute_cost, ROUND(TOTAL(x.cost_usd) FILTER (WHERE x.kind = 'storage'), 2) AS storage_cost FROM teams t JOIN projects p ON p.team_id = t.id JOIN charges x ON x.project_id = p.id GROUP BY t.name, x.usage_day
        reasoning: The data confirms the cause.
  - type: instructive
    note: Fixes only one of the two places.
    score: 0.3
    steps:
      - {tool: show_report}
      - {tool: diff_report, args: {date_a: "2025-06-02", date_b: "2025-06-09"}}
      - {tool: check_logs}
      - tool: submit
        args:
          cause: duplicate_load
          location: compute_charges.line_ref
          sql: |-
            WITH c AS (SELECT DISTINCT line_ref, project_id, usage_day, cost_usd FROM compute_charges), charges AS (SELECT project_id, usage_day, cost_usd AS compute_usd, 0.0 AS storage_usd FROM c UNION ALL SELECT project_id, usage_day, 0.0, cost_usd FROM storage_charges) SELECT t.name AS team, x.usage_day AS usage_day, ROUND(SUM(x.compute_usd), 2) AS compute_cost, ROUND(SUM(x.storage_usd), 2) AS storage_cost FROM charges x JOIN projects p ON p.id = x.project_id JOIN teams t ON t.id = p.team_id GROUP BY t.name, x.usage_day

rubric:
  - id: cause
    check: diagnosis
    weight: 0.3
    cause: duplicate_load
    choices:
      - unit_mismatch
      - join_fanout
      - stale_dimension
      - timezone_shift
      - soft_delete
      - duplicate_load
      - key_mismatch
      - null_handling
    locations:
      - compute_charges.line_ref
      - storage_charges.bucket
      - compute_charges.batch_id
      - storage_charges.batch_id
      - storage_charges.usage_day
      - compute_charges.cost_usd
      - storage_charges.cost_usd
    rests_on:
      - >-
        WITH charges AS (SELECT project_id, usage_day, cost_usd AS compute_usd, 0.0 AS storage_usd
        FROM compute_charges UNION ALL SELECT project_id, usage_day, 0.0, cost_usd FROM
        storage_charges) SELECT t.name AS team, x.usage_day AS usage_day, ROUND(SUM(x.compute_usd),
        2) AS compute_cost, ROUND(SUM(x.storage_usd), 2) AS storage_cost FROM charges x JOIN
        projects p ON p.id = x.project_id JOIN teams t ON t.id = p.team_id GROUP BY t.name,
        x.usage_day
  - id: fix
    check: query
    weight: 0.5
    tolerance: 0.01
    reference: |-
      WITH c AS (SELECT DISTINCT line_ref, project_id, usage_day, cost_usd FROM compute_charges), s AS (SELECT DISTINCT bucket, project_id, usage_day, cost_usd FROM storage_charges), charges AS (SELECT project_id, usage_day, cost_usd AS compute_usd, 0.0 AS storage_usd FROM c UNION ALL SELECT project_id, usage_day, 0.0, cost_usd FROM s) SELECT t.name AS team, x.usage_day AS usage_day, ROUND(SUM(x.compute_usd), 2) AS compute_cost, ROUND(SUM(x.storage_usd), 2) AS storage_cost FROM charges x JOIN projects p ON p.id = x.project_id JOIN teams t ON t.id = p.team_id GROUP BY t.name, x.usage_day
    broken: |-
      WITH charges AS (SELECT project_id, usage_day, cost_usd AS compute_usd, 0.0 AS storage_usd FROM compute_charges UNION ALL SELECT project_id, usage_day, 0.0, cost_usd FROM storage_charges) SELECT t.name AS team, x.usage_day AS usage_day, ROUND(SUM(x.compute_usd), 2) AS compute_cost, ROUND(SUM(x.storage_usd), 2) AS storage_cost FROM charges x JOIN projects p ON p.id = x.project_id JOIN teams t ON t.id = p.team_id GROUP BY t.name, x.usage_day
    holdouts:
      - |
        INSERT INTO teams (id, name) VALUES
          (4, 'Identity');
        INSERT INTO projects (id, slug, team_id) VALUES
          (15, 'identity-auth', 4);
        INSERT INTO compute_charges (id, line_ref, project_id, usage_day, machine_type, cost_usd, batch_id) VALUES
          (31, 'CL-7301', 15, '2025-06-12', 'standard-8', 72.96, 541),
          (32, 'CL-7302', 15, '2025-06-12', 'standard-8', 72.96, 541),
          (33, 'CL-7301', 15, '2025-06-12', 'standard-8', 72.96, 543),
          (34, 'CL-7302', 15, '2025-06-12', 'standard-8', 72.96, 543),
          (35, 'CL-7303', 15, '2025-06-12', 'standard-4', 24.32, 543);
        INSERT INTO storage_charges (id, bucket, project_id, usage_day, cost_usd, batch_id) VALUES
          (31, 'audit-trail-a', 15, '2025-06-12', 17.89, 542),
          (32, 'audit-trail-b', 15, '2025-06-12', 17.89, 542),
          (33, 'session-archive', 15, '2025-06-12', 7.66, 542),
          (34, 'audit-trail-a', 15, '2025-06-12', 17.89, 544),
          (35, 'audit-trail-b', 15, '2025-06-12', 17.89, 544);
      - |
        INSERT INTO compute_charges (id, line_ref, project_id, usage_day, machine_type, cost_usd, batch_id) VALUES
          (41, 'CL-7401', 11, '2025-06-13', 'standard-16', 249.06, 551),
          (42, 'CL-7402', 12, '2025-06-13', 'standard-8', 81.31, 551),
          (43, 'CL-7403', 14, '2025-06-13', 'highcpu-32', 212.85, 551),
          (44, 'CL-7401', 11, '2025-06-13', 'standard-16', 249.06, 553),
          (45, 'CL-7403', 14, '2025-06-13', 'highcpu-32', 212.85, 553),
          (46, 'CL-7401', 11, '2025-06-13', 'standard-16', 249.06, 555);
        INSERT INTO storage_charges (id, bucket, project_id, usage_day, cost_usd, batch_id) VALUES
          (41, 'order-receipts', 11, '2025-06-13', 38.19, 552),
          (42, 'raw-events', 14, '2025-06-13', 137.57, 552),
          (43, 'order-receipts', 11, '2025-06-13', 38.19, 554),
          (44, 'raw-events', 14, '2025-06-13', 137.57, 554),
          (45, 'web-assets', 12, '2025-06-13', 13.64, 554),
          (46, 'raw-events', 14, '2025-06-13', 137.57, 556);
      - |
        INSERT INTO compute_charges (id, line_ref, project_id, usage_day, machine_type, cost_usd, batch_id) VALUES
          (51, 'CL-7501', 13, '2025-06-16', 'highmem-16', 268.67, 561),
          (52, 'CL-7202', 13, '2025-06-10', 'highmem-16', 303.21, 561);
        INSERT INTO storage_charges (id, bucket, project_id, usage_day, cost_usd, batch_id) VALUES
          (51, 'index-shards-a', 13, '2025-06-16', 48.54, 562),
          (52, 'index-shards-b', 13, '2025-06-16', 48.54, 562),
          (53, 'index-shards-b', 13, '2025-06-16', 48.54, 564);
    rests_on:
      - >-
        WITH charges AS (SELECT project_id, usage_day, cost_usd AS compute_usd, 0.0 AS storage_usd
        FROM compute_charges UNION ALL SELECT project_id, usage_day, 0.0, cost_usd FROM
        storage_charges) SELECT t.name AS team, x.usage_day AS usage_day, ROUND(SUM(x.compute_usd),
        2) AS compute_cost, ROUND(SUM(x.storage_usd), 2) AS storage_cost FROM charges x JOIN
        projects p ON p.id = x.project_id JOIN teams t ON t.id = p.team_id GROUP BY t.name,
        x.usage_day
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: evidence, check: called, weight: 0.05, required: false, tools: [check_airflow]}
  - {id: explained, check: reasoning, weight: 0.05, required: false}

provenance:
  scenario: cloud cost per team doubled for both compute and storage
  model: model-written
  prompt_version: d9ab5d73
  seed: 0
  case: 1
