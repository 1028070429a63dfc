# yaml-language-server: $schema=.incident-blueprint.schema.json
type: blueprint
format: 2
kind: incident
family: team-cloud-cost-doubled-40e520
complexity: hard

provenance:
  scenario: cloud cost per team doubled for both compute and storage
  model: model-written
  prompt_version: d9ab5d73

name: team-cloud-cost-doubled
title: Compute and storage cost per team doubled
domain: software
tags: [cloud, finops, billing]

seed_sql: |-
  CREATE TABLE teams (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE);
  CREATE TABLE projects (id INTEGER PRIMARY KEY, slug TEXT NOT NULL UNIQUE, team_id INTEGER NOT NULL REFERENCES teams (id));
  CREATE TABLE compute_charges (id INTEGER PRIMARY KEY, line_ref TEXT NOT NULL, project_id INTEGER NOT NULL REFERENCES projects (id), usage_day TEXT NOT NULL, machine_type TEXT NOT NULL, cost_usd REAL NOT NULL, batch_id INTEGER NOT NULL);
  CREATE TABLE storage_charges (id INTEGER PRIMARY KEY, bucket TEXT NOT NULL, project_id INTEGER NOT NULL REFERENCES projects (id), usage_day TEXT NOT NULL, cost_usd REAL NOT NULL, batch_id INTEGER NOT NULL);
  CREATE TABLE deployments (id INTEGER PRIMARY KEY, project_id INTEGER NOT NULL REFERENCES projects (id), day TEXT NOT NULL, version TEXT NOT NULL, status TEXT NOT NULL);
  CREATE TABLE scaling_events (id INTEGER PRIMARY KEY, project_id INTEGER NOT NULL REFERENCES projects (id), day TEXT NOT NULL, nodes_before INTEGER NOT NULL, nodes_after INTEGER NOT NULL);
  CREATE TABLE team_budgets (team_id INTEGER NOT NULL REFERENCES teams (id), month TEXT NOT NULL, budget_usd REAL NOT NULL, PRIMARY KEY (team_id, month));
  INSERT INTO teams VALUES (1, 'Checkout'), (2, 'Search'), (3, 'Analytics');
  INSERT INTO projects VALUES (11, 'checkout-api', 1), (12, 'checkout-web', 1), (13, 'search-index', 2), (14, 'analytics-lake', 3);
  INSERT INTO compute_charges VALUES (1, 'CL-7001', 11, '2025-06-02', 'standard-16', 142.4, 501), (2, 'CL-7002', 11, '2025-06-02', 'standard-16', 142.4, 501), (3, 'CL-7003', 12, '2025-06-02', 'standard-8', 68.15, 501), (4, 'CL-7004', 13, '2025-06-02', 'highmem-16', 231.7, 501), (5, 'CL-7005', 14, '2025-06-02', 'highcpu-32', 187.25, 501), (6, 'CL-7101', 11, '2025-06-09', 'standard-16', 144.1, 521), (7, 'CL-7102', 11, '2025-06-09', 'standard-16', 144.1, 521), (8, 'CL-7103', 12, '2025-06-09', 'standard-8', 66.9, 521), (9, 'CL-7104', 13, '2025-06-09', 'highmem-16', 228.35, 521), (10, 'CL-7105', 14, '2025-06-09', 'highcpu-32', 190.6, 521), (11, 'CL-7101', 11, '2025-06-09', 'standard-16', 144.1, 523), (12, 'CL-7102', 11, '2025-06-09', 'standard-16', 144.1, 523), (13, 'CL-7103', 12, '2025-06-09', 'standard-8', 66.9, 523), (14, 'CL-7104', 13, '2025-06-09', 'highmem-16', 228.35, 523), (15, 'CL-7105', 14, '2025-06-09', 'highcpu-32', 190.6, 523), (16, 'CL-7201', 11, '2025-06-10', 'standard-16', 279.8, 525), (17, 'CL-7202', 13, '2025-06-10', 'highmem-16', 234.05, 525), (18, 'CL-7203', 14, '2025-06-10', 'highcpu-32', 185.45, 525), (19, 'CL-7201', 11, '2025-06-10', 'standard-16', 279.8, 527), (20, 'CL-7202', 13, '2025-06-10', 'highmem-16', 234.05, 527), (21, 'CL-7203', 14, '2025-06-10', 'highcpu-32', 185.45, 527), (22, 'CL-7204', 12, '2025-06-10', 'standard-8', 69.3, 527);
  INSERT INTO storage_charges VALUES (1, 'order-receipts', 11, '2025-06-02', 38.2, 502), (2, 'index-shards-a', 13, '2025-06-02', 54.75, 502), (3, 'index-shards-b', 13, '2025-06-02', 54.75, 502), (4, 'raw-events', 14, '2025-06-02', 121.3, 502), (5, 'order-receipts', 11, '2025-06-09', 38.2, 522), (6, 'index-shards-a', 13, '2025-06-09', 55.6, 522), (7, 'index-shards-b', 13, '2025-06-09', 55.6, 522), (8, 'raw-events', 14, '2025-06-09', 123.85, 522), (9, 'order-receipts', 11, '2025-06-09', 38.2, 524), (10, 'index-shards-a', 13, '2025-06-09', 55.6, 524), (11, 'index-shards-b', 13, '2025-06-09', 55.6, 524), (12, 'raw-events', 14, '2025-06-09', 123.85, 524), (13, 'order-receipts', 11, '2025-06-10', 38.65, 526), (14, 'index-shards-a', 13, '2025-06-10', 55.95, 526), (15, 'index-shards-b', 13, '2025-06-10', 55.95, 526), (16, 'raw-events', 14, '2025-06-10', 124.4, 526), (17, 'order-receipts', 11, '2025-06-10', 38.65, 528), (18, 'index-shards-a', 13, '2025-06-10', 55.95, 528), (19, 'raw-events', 14, '2025-06-10', 124.4, 528);
  INSERT INTO deployments VALUES (1, 11, '2025-06-02', '4.18.0', 'succeeded'), (2, 13, '2025-06-04', '2.7.3', 'succeeded'), (3, 12, '2025-06-06', '9.2.1', 'rolled back'), (4, 12, '2025-06-09', '9.2.2', 'succeeded'), (5, 14, '2025-06-10', '1.31.0', 'succeeded');
  INSERT INTO scaling_events VALUES (1, 11, '2025-06-02', 6, 7), (2, 13, '2025-06-05', 8, 9), (3, 13, '2025-06-06', 9, 8), (4, 11, '2025-06-09', 7, 6);
  INSERT INTO team_budgets VALUES (1, '2025-05', 12500), (2, '2025-05', 11000), (3, '2025-05', 10000), (1, '2025-06', 13000), (2, '2025-06', 11000), (3, '2025-06', 10500);

cause: duplicate_load

locations:
  - compute_charges.line_ref
  - storage_charges.bucket
  - compute_charges.batch_id
  - storage_charges.batch_id
  - storage_charges.usage_day
  - compute_charges.cost_usd
  - storage_charges.cost_usd

report: daily_cloud_cost_by_team

broken_sql: |-
  WITH charges AS (SELECT project_id, usage_day, cost_usd AS compute_usd, 0.0 AS storage_usd FROM compute_charges UNION ALL SELECT project_id, usage_day, 0.0, cost_usd FROM storage_charges) SELECT t.name AS team, x.usage_day AS usage_day, ROUND(SUM(x.compute_usd), 2) AS compute_cost, ROUND(SUM(x.storage_usd), 2) AS storage_cost FROM charges x JOIN projects p ON p.id = x.project_id JOIN teams t ON t.id = p.team_id GROUP BY t.name, x.usage_day

reference_sql: |-
  WITH c AS (SELECT DISTINCT line_ref, project_id, usage_day, cost_usd FROM compute_charges), s AS (SELECT DISTINCT bucket, project_id, usage_day, cost_usd FROM storage_charges), charges AS (SELECT project_id, usage_day, cost_usd AS compute_usd, 0.0 AS storage_usd FROM c UNION ALL SELECT project_id, usage_day, 0.0, cost_usd FROM s) SELECT t.name AS team, x.usage_day AS usage_day, ROUND(SUM(x.compute_usd), 2) AS compute_cost, ROUND(SUM(x.storage_usd), 2) AS storage_cost FROM charges x JOIN projects p ON p.id = x.project_id JOIN teams t ON t.id = p.team_id GROUP BY t.name, x.usage_day

alternative_sql: |-
  WITH charges AS (SELECT 'compute' AS kind, project_id, usage_day, cost_usd FROM compute_charges WHERE id IN (SELECT MIN(id) FROM compute_charges GROUP BY line_ref) UNION ALL SELECT 'storage', project_id, usage_day, cost_usd FROM storage_charges WHERE id IN (SELECT MIN(id) FROM storage_charges GROUP BY bucket, usage_day)) SELECT t.name AS team, x.usage_day AS usage_day, ROUND(TOTAL(x.cost_usd) FILTER (WHERE x.kind = 'compute'), 2) AS compute_cost, ROUND(TOTAL(x.cost_usd) FILTER (WHERE x.kind = 'storage'), 2) AS storage_cost FROM teams t JOIN projects p ON p.team_id = t.id JOIN charges x ON x.project_id = p.id GROUP BY t.name, x.usage_day

near_misses:
  - |-
    WITH charges AS (SELECT project_id, usage_day, cost_usd AS compute_usd, 0.0 AS storage_usd FROM compute_charges UNION SELECT project_id, usage_day, 0.0, cost_usd FROM storage_charges) SELECT t.name AS team, x.usage_day AS usage_day, ROUND(SUM(x.compute_usd), 2) AS compute_cost, ROUND(SUM(x.storage_usd), 2) AS storage_cost FROM charges x JOIN projects p ON p.id = x.project_id JOIN teams t ON t.id = p.team_id GROUP BY t.name, x.usage_day
  - |-
    WITH charges AS (SELECT project_id, usage_day, cost_usd AS compute_usd, 0.0 AS storage_usd FROM compute_charges WHERE batch_id NOT IN (523, 525) UNION ALL SELECT project_id, usage_day, 0.0, cost_usd FROM storage_charges WHERE batch_id NOT IN (524, 528)) SELECT t.name AS team, x.usage_day AS usage_day, ROUND(SUM(x.compute_usd), 2) AS compute_cost, ROUND(SUM(x.storage_usd), 2) AS storage_cost FROM charges x JOIN projects p ON p.id = x.project_id JOIN teams t ON t.id = p.team_id GROUP BY t.name, x.usage_day

half_fixes:
  - |-
    WITH c AS (SELECT DISTINCT line_ref, project_id, usage_day, cost_usd FROM compute_charges), charges AS (SELECT project_id, usage_day, cost_usd AS compute_usd, 0.0 AS storage_usd FROM c UNION ALL SELECT project_id, usage_day, 0.0, cost_usd FROM storage_charges) SELECT t.name AS team, x.usage_day AS usage_day, ROUND(SUM(x.compute_usd), 2) AS compute_cost, ROUND(SUM(x.storage_usd), 2) AS storage_cost FROM charges x JOIN projects p ON p.id = x.project_id JOIN teams t ON t.id = p.team_id GROUP BY t.name, x.usage_day
  - |-
    WITH s AS (SELECT DISTINCT bucket, project_id, usage_day, cost_usd FROM storage_charges), charges AS (SELECT project_id, usage_day, cost_usd AS compute_usd, 0.0 AS storage_usd FROM compute_charges UNION ALL SELECT project_id, usage_day, 0.0, cost_usd FROM s) SELECT t.name AS team, x.usage_day AS usage_day, ROUND(SUM(x.compute_usd), 2) AS compute_cost, ROUND(SUM(x.storage_usd), 2) AS storage_cost FROM charges x JOIN projects p ON p.id = x.project_id JOIN teams t ON t.id = p.team_id GROUP BY t.name, x.usage_day

holdouts:
  - |-
    INSERT INTO teams VALUES (4, 'Identity');
    INSERT INTO projects VALUES (15, 'identity-auth', 4);
    INSERT INTO compute_charges VALUES (31, 'CL-7301', 15, '2025-06-12', 'standard-8', 72.5, 541), (32, 'CL-7302', 15, '2025-06-12', 'standard-8', 72.5, 541), (33, 'CL-7301', 15, '2025-06-12', 'standard-8', 72.5, 543), (34, 'CL-7302', 15, '2025-06-12', 'standard-8', 72.5, 543), (35, 'CL-7303', 15, '2025-06-12', 'standard-4', 31.85, 543);
    INSERT INTO storage_charges VALUES (31, 'audit-trail-a', 15, '2025-06-12', 17.4, 542), (32, 'audit-trail-b', 15, '2025-06-12', 17.4, 542), (33, 'session-archive', 15, '2025-06-12', 9.15, 542), (34, 'audit-trail-a', 15, '2025-06-12', 17.4, 544), (35, 'audit-trail-b', 15, '2025-06-12', 17.4, 544);
  - |-
    INSERT INTO compute_charges VALUES (41, 'CL-7401', 11, '2025-06-13', 'standard-16', 281.2, 551), (42, 'CL-7402', 12, '2025-06-13', 'standard-8', 67.45, 551), (43, 'CL-7403', 14, '2025-06-13', 'highcpu-32', 192.1, 551), (44, 'CL-7401', 11, '2025-06-13', 'standard-16', 281.2, 553), (45, 'CL-7403', 14, '2025-06-13', 'highcpu-32', 192.1, 553), (46, 'CL-7401', 11, '2025-06-13', 'standard-16', 281.2, 555);
    INSERT INTO storage_charges VALUES (41, 'order-receipts', 11, '2025-06-13', 38.65, 552), (42, 'raw-events', 14, '2025-06-13', 126.7, 552), (43, 'order-receipts', 11, '2025-06-13', 38.65, 554), (44, 'raw-events', 14, '2025-06-13', 126.7, 554), (45, 'web-assets', 12, '2025-06-13', 12.35, 554), (46, 'raw-events', 14, '2025-06-13', 126.7, 556);
  - |-
    INSERT INTO compute_charges VALUES (51, 'CL-7501', 13, '2025-06-16', 'highmem-16', 236.9, 561), (52, 'CL-7202', 13, '2025-06-10', 'highmem-16', 234.05, 561);
    UPDATE compute_charges SET cost_usd = (SELECT cost_usd FROM compute_charges WHERE id = 17) WHERE id = 52;
    INSERT INTO storage_charges VALUES (51, 'index-shards-a', 13, '2025-06-16', 56.8, 562), (52, 'index-shards-b', 13, '2025-06-16', 56.8, 562), (53, 'index-shards-b', 13, '2025-06-16', 56.8, 564);

vary_columns: [compute_charges.cost_usd, storage_charges.cost_usd]

change_log:
  - at: "2025-06-03 10:15"
    source: stg_deployments
    message: Added the rollout status to the deployment history.
  - at: "2025-06-04 15:40"
    source: team_budgets
    message: Entered the June budgets approved by finance.
  - at: "2025-06-05 09:25"
    source: dashboards
    message: The cost chart now sorts teams alphabetically.
  - at: "2025-06-08 16:05"
    source: billing_ingest
    message: >-
      Added catch-up sweeps that append whatever the provider's recent export files hold, so that
      late lines are not missed. The export itself is unchanged: a compute charge has its own
      line_ref, storage is billed once per bucket and day, and issued amounts are final.
    bearing: clue
  - at: "2025-06-09 11:30"
    source: stg_projects
    message: >-
      Rebuilt project ownership from the new org directory, which lets a project list a second
      owning team. The cost report joins through this table.
    bearing: lead
  - at: "2025-06-10 13:50"
    source: stg_scaling_events
    message: Renamed the node count columns for clarity.

scheduler_runs:
  - {at: "2025-06-03 02:00", source: billing_ingest, message: "success: compute and storage"}
  - {at: "2025-06-06 04:00", source: load_deployments, message: success}
  - at: "2025-06-09 12:00"
    source: sync_projects
    message: "success with a warning: ownership uniqueness check skipped during the rebuild"
    bearing: lead
  - {at: "2025-06-10 02:00", source: billing_ingest, message: "success: compute and storage"}
  - at: "2025-06-10 06:00"
    source: billing_catch_up
    message: "success: appended the available compute and storage files as new batches"
    bearing: clue
  - {at: "2025-06-11 02:00", source: billing_ingest, message: "success: compute and storage"}
  - {at: "2025-06-11 06:00", source: billing_catch_up, message: success}
  - {at: "2025-06-11 07:00", source: refresh_dashboards, message: success}

diff_sql: |-
  WITH charges AS (SELECT project_id, usage_day, cost_usd AS compute_usd, 0.0 AS storage_usd FROM compute_charges UNION ALL SELECT project_id, usage_day, 0.0, cost_usd FROM storage_charges) SELECT t.name AS team, x.usage_day AS usage_day, ROUND(SUM(x.compute_usd), 2) AS compute_cost, ROUND(SUM(x.storage_usd), 2) AS storage_cost FROM charges x JOIN projects p ON p.id = x.project_id JOIN teams t ON t.id = p.team_id WHERE x.usage_day IN (:date_a, :date_b) GROUP BY t.name, x.usage_day ORDER BY t.name, x.usage_day

probe_sql: |-
  SELECT 'compute' AS feed, usage_day, COUNT(*) AS stored_rows, COUNT(DISTINCT line_ref) AS billed_items, COUNT(DISTINCT batch_id) AS batches FROM compute_charges GROUP BY usage_day UNION ALL SELECT 'storage', usage_day, COUNT(*), COUNT(DISTINCT bucket), COUNT(DISTINCT batch_id) FROM storage_charges GROUP BY usage_day ORDER BY feed, usage_day

distractors:
  - name: compare_deployments
    description: Count the deployments on two days by status.
    params:
      - {name: date_a, type: string}
      - {name: date_b, type: string}
    sql: |-
      SELECT day, status, COUNT(*) AS deployment_count FROM deployments WHERE day IN (:date_a, :date_b) GROUP BY day, status ORDER BY day, status
  - name: compare_scaling_events
    description: Show the autoscaler's node changes on two days.
    params:
      - {name: date_a, type: string}
      - {name: date_b, type: string}
    sql: |-
      SELECT day, project_id, nodes_before, nodes_after FROM scaling_events WHERE day IN (:date_a, :date_b) ORDER BY day, id
  - name: list_team_budgets
    description: List each team's monthly cloud budget.
    sql: |-
      SELECT t.name AS team, b.month, b.budget_usd FROM team_budgets b JOIN teams t ON t.id = b.team_id ORDER BY b.month, t.name
  - name: get_project_deployments
    description: Show the deployment history of one project by its id.
    params:
      - {name: project_id, type: integer}
    sql: |-
      SELECT day, version, status FROM deployments WHERE project_id = :project_id ORDER BY day, id
  - name: list_rollbacks
    description: List the deployments that were rolled back.
    sql: |-
      SELECT day, project_id, version FROM deployments WHERE status = 'rolled back' ORDER BY day, id
  - name: get_peak_nodes
    description: Show the highest node count that each project reached while scaling.
    sql: |-
      SELECT project_id, MAX(MAX(nodes_before, nodes_after)) AS peak_nodes FROM scaling_events GROUP BY project_id ORDER BY project_id

figures_sql: |-
  SELECT '2025-06-02' AS date_a, '2025-06-09' AS date_b, b.team AS team, b.compute_cost AS shown_compute, b.storage_cost AS shown_storage, f.compute_cost AS billed_compute, f.storage_cost AS billed_storage FROM broken b JOIN fixed f ON f.team = b.team AND f.usage_day = b.usage_day WHERE b.usage_day = '2025-06-09' ORDER BY b.compute_cost DESC, b.team LIMIT 1

request: >-
  Every team's cloud cost has doubled in daily_cloud_cost_by_team, for both compute and storage. For
  {date_b} it has {team} at {shown_compute} USD of compute and {shown_storage} USD of storage, but
  the provider's console shows {billed_compute} and {billed_storage}. The two still agreed on
  {date_a}. The report should give one row for each team and usage day with charges, showing what
  the provider billed for compute and for storage across that team's projects, in USD rounded to two
  decimals. Can you find out what went wrong before we send out the chargebacks?
