# yaml-language-server: $schema=.challenge.schema.json
format: 1
id: escalate-night-alert-9e93d8-s0-c1
family: escalate-night-alert-9e93d8
title: Open an incident for a night alert and freeze deploys
kind: workflow
domain: software
complexity: hard
tags: [on-call, incident, deploys]

prompt: |-
  Alert ALR-7KQ2 fired tonight and nobody has picked it up. Please open an incident for it, assigned to the on-call engineer of the team that owned the service when it fired. Services change hands, so go by the latest owner assignment that had taken effect by then. I want whoever had the confirmed primary shift at the moment it fired; right at a handover, that's the incoming engineer.

  For the severity, take the observed value as a percentage of the monitor's threshold, unrounded, and use the band in the monitor's policy with the highest minimum that it meets or exceeds.

  Once the incident is open, freeze every active production pipeline of that service until the firing time plus that band's freeze hours. All times are UTC. Then send me just the engineer's chat handle, and I'll ping them myself.

seed_sql: |
  CREATE TABLE teams (id INTEGER PRIMARY KEY, name TEXT NOT NULL);
  CREATE TABLE engineers (id INTEGER PRIMARY KEY, name TEXT NOT NULL, handle TEXT NOT NULL UNIQUE, active INTEGER NOT NULL);
  CREATE TABLE services (id INTEGER PRIMARY KEY, name TEXT NOT NULL);
  CREATE TABLE policies (id INTEGER PRIMARY KEY, name TEXT NOT NULL);
  CREATE TABLE monitors (id INTEGER PRIMARY KEY, service_id INTEGER NOT NULL REFERENCES services (id), policy_id INTEGER NOT NULL REFERENCES policies (id), metric TEXT NOT NULL, threshold INTEGER NOT NULL, enabled INTEGER NOT NULL);
  CREATE TABLE alerts (id INTEGER PRIMARY KEY, code TEXT NOT NULL UNIQUE, monitor_id INTEGER NOT NULL REFERENCES monitors (id), fired_at TEXT NOT NULL, observed INTEGER NOT NULL, status TEXT NOT NULL);
  CREATE TABLE pipelines (id INTEGER PRIMARY KEY, service_id INTEGER NOT NULL REFERENCES services (id), name TEXT NOT NULL, environment TEXT NOT NULL, status TEXT NOT NULL, frozen_until TEXT);
  CREATE TABLE severity_bands (policy_id INTEGER NOT NULL REFERENCES policies (id), severity TEXT NOT NULL, min_percent INTEGER NOT NULL, freeze_hours INTEGER NOT NULL);
  CREATE TABLE service_teams (service_id INTEGER NOT NULL REFERENCES services (id), team_id INTEGER NOT NULL REFERENCES teams (id), role TEXT NOT NULL, effective_from TEXT NOT NULL);
  CREATE TABLE shifts (team_id INTEGER NOT NULL REFERENCES teams (id), engineer_id INTEGER NOT NULL REFERENCES engineers (id), level TEXT NOT NULL, status TEXT NOT NULL, starts_at TEXT NOT NULL, ends_at TEXT NOT NULL);
  CREATE TABLE incidents (alert_id INTEGER NOT NULL REFERENCES alerts (id), engineer_id INTEGER NOT NULL REFERENCES engineers (id), severity TEXT NOT NULL, title TEXT NOT NULL);
  CREATE TABLE runbooks (service_id INTEGER NOT NULL REFERENCES services (id), title TEXT NOT NULL, reviewed_on TEXT NOT NULL);
  CREATE TABLE team_meetings (team_id INTEGER NOT NULL REFERENCES teams (id), topic TEXT NOT NULL, weekday TEXT NOT NULL);
  CREATE TABLE trainings (engineer_id INTEGER NOT NULL REFERENCES engineers (id), course TEXT NOT NULL, completed_on TEXT NOT NULL);
  CREATE TABLE dashboards (monitor_id INTEGER NOT NULL REFERENCES monitors (id), title TEXT NOT NULL);
  CREATE TABLE licences (product TEXT NOT NULL, renews_on TEXT NOT NULL);
  CREATE TABLE certificates (hostname TEXT NOT NULL, expires_on TEXT NOT NULL);
  CREATE TABLE base_images (image TEXT NOT NULL, built_on TEXT NOT NULL);
  INSERT INTO teams (id, name) VALUES
    (59092, 'Payments'),
    (62366, 'Discovery'),
    (63211, 'Platform');
  INSERT INTO engineers (id, name, handle, active) VALUES
    (27708, 'Maya Chen', 'mchen', 1),
    (28775, 'Tunde Okafor', 'tokafor', 1),
    (29146, 'Ilse Brandt', 'ibrandt', 1),
    (29714, 'Rafael Souza', 'rafa.s', 1),
    (30727, 'Maya Chen', 'maya.c', 1),
    (31250, 'Priya Nair', 'pnair', 1),
    (31787, 'Jonas Lind', 'jlind', 1),
    (32903, 'Samira Aziz', 'saziz', 1),
    (33223, 'Owen Pryce', 'opryce', 1);
  INSERT INTO services (id, name) VALUES
    (35596, 'checkout-api'),
    (36412, 'search-api'),
    (37858, 'ledger'),
    (38953, 'media-proxy'),
    (40171, 'notifier');
  INSERT INTO policies (id, name) VALUES
    (15759, 'Revenue critical'),
    (20078, 'Standard');
  INSERT INTO licences (product, renews_on) VALUES
    ('Code editor', '2025-09-30'),
    ('Design suite', '2025-11-15');
  INSERT INTO certificates (hostname, expires_on) VALUES
    ('shop.example.com', '2025-08-21'),
    ('docs.example.com', '2025-10-07');
  INSERT INTO base_images (image, built_on) VALUES
    ('python-slim', '2025-02-24'),
    ('node-lts', '2025-02-26');
  INSERT INTO team_meetings (team_id, topic, weekday) VALUES
    (59092, 'Sprint planning', 'Monday'),
    (62366, 'Relevance review', 'Wednesday'),
    (63211, 'Capacity review', 'Thursday');
  INSERT INTO shifts (team_id, engineer_id, level, status, starts_at, ends_at) VALUES
    (59092, 28775, 'primary', 'cancelled', '2025-03-10 09:00:00', '2025-03-11 09:00:00'),
    (59092, 27708, 'primary', 'confirmed', '2025-03-10 09:00:00', '2025-03-11 09:00:00'),
    (59092, 29146, 'secondary', 'confirmed', '2025-03-10 09:00:00', '2025-03-13 03:00:00'),
    (59092, 28775, 'primary', 'confirmed', '2025-03-11 09:00:00', '2025-03-13 03:00:00'),
    (59092, 29146, 'primary', 'confirmed', '2025-03-13 03:00:00', '2025-03-17 09:00:00'),
    (59092, 27708, 'secondary', 'confirmed', '2025-03-13 03:00:00', '2025-03-17 09:00:00'),
    (62366, 31250, 'secondary', 'confirmed', '2025-03-10 09:00:00', '2025-03-14 18:00:00'),
    (62366, 30727, 'primary', 'confirmed', '2025-03-10 09:00:00', '2025-03-11 18:00:00'),
    (62366, 29714, 'primary', 'confirmed', '2025-03-11 18:00:00', '2025-03-14 18:00:00'),
    (62366, 31250, 'primary', 'cancelled', '2025-03-14 18:00:00', '2025-03-17 09:00:00'),
    (62366, 30727, 'primary', 'confirmed', '2025-03-14 18:00:00', '2025-03-17 09:00:00'),
    (62366, 29714, 'secondary', 'confirmed', '2025-03-14 18:00:00', '2025-03-17 09:00:00'),
    (63211, 33223, 'secondary', 'confirmed', '2025-03-10 09:00:00', '2025-03-17 09:00:00'),
    (63211, 31787, 'primary', 'confirmed', '2025-03-10 09:00:00', '2025-03-13 21:00:00'),
    (63211, 32903, 'primary', 'confirmed', '2025-03-13 21:00:00', '2025-03-14 09:00:00'),
    (63211, 33223, 'primary', 'proposed', '2025-03-14 00:00:00', '2025-03-14 09:00:00'),
    (63211, 31787, 'primary', 'confirmed', '2025-03-14 09:00:00', '2025-03-17 09:00:00');
  INSERT INTO trainings (engineer_id, course, completed_on) VALUES
    (27708, 'Secure coding', '2024-05-14'),
    (29146, 'Card data handling', '2024-08-20'),
    (29714, 'Accessibility basics', '2024-06-11'),
    (30727, 'Secure coding', '2024-10-01'),
    (32903, 'Cluster administration', '2025-01-09');
  INSERT INTO pipelines (id, service_id, name, environment, status, frozen_until) VALUES
    (43607, 35596, 'checkout-eu', 'production', 'active', NULL),
    (44026, 35596, 'checkout-us', 'production', 'active', NULL),
    (44319, 35596, 'checkout-preprod', 'staging', 'active', NULL),
    (44603, 35596, 'checkout-vm', 'production', 'retired', NULL),
    (44746, 36412, 'search-prod-mirror', 'staging', 'active', NULL),
    (45257, 36412, 'search-query', 'production', 'active', NULL),
    (45409, 36412, 'search-indexer', 'production', 'active', NULL),
    (45747, 36412, 'search-ranker', 'production', 'active', NULL),
    (46126, 37858, 'ledger-batch', 'production', 'retired', NULL),
    (46534, 37858, 'ledger-core', 'production', 'active', NULL),
    (46819, 37858, 'ledger-qa', 'staging', 'active', NULL),
    (46972, 37858, 'ledger-export', 'production', 'active', NULL),
    (47429, 38953, 'media-edge', 'production', 'active', NULL),
    (47752, 38953, 'media-origin', 'production', 'active', NULL),
    (47846, 38953, 'media-preview', 'staging', 'active', NULL),
    (48296, 40171, 'notifier-pager', 'production', 'retired', NULL),
    (48486, 40171, 'notifier-email', 'production', 'active', NULL),
    (48921, 40171, 'notifier-push', 'production', 'active', NULL),
    (49271, 40171, 'notifier-sandbox', 'staging', 'active', NULL);
  INSERT INTO service_teams (service_id, team_id, role, effective_from) VALUES
    (35596, 63211, 'owner', '2023-06-01 09:00:00'),
    (35596, 59092, 'owner', '2024-09-02 09:00:00'),
    (35596, 62366, 'contributor', '2025-01-13 09:00:00'),
    (36412, 63211, 'owner', '2024-02-05 09:00:00'),
    (36412, 62366, 'owner', '2025-03-03 09:00:00'),
    (36412, 59092, 'contributor', '2025-03-06 09:00:00'),
    (37858, 62366, 'contributor', '2023-08-14 09:00:00'),
    (37858, 59092, 'owner', '2023-11-06 09:00:00'),
    (37858, 63211, 'owner', '2025-04-01 09:00:00'),
    (38953, 62366, 'owner', '2024-04-08 09:00:00'),
    (38953, 63211, 'owner', '2024-12-02 09:00:00'),
    (38953, 59092, 'contributor', '2025-02-10 09:00:00'),
    (40171, 59092, 'owner', '2023-10-09 09:00:00'),
    (40171, 62366, 'owner', '2024-07-15 09:00:00'),
    (40171, 63211, 'owner', '2025-03-17 09:00:00');
  INSERT INTO runbooks (service_id, title, reviewed_on) VALUES
    (35596, 'Switching card processor', '2024-11-18'),
    (36412, 'Rebuilding the index', '2025-01-22'),
    (37858, 'Month-end close', '2024-12-09'),
    (38953, 'Warming the cache', '2025-02-04'),
    (40171, 'Adding a template', '2024-10-28');
  INSERT INTO monitors (id, service_id, policy_id, metric, threshold, enabled) VALUES
    (51037, 35596, 15759, 'p99 latency in ms', 840, 1),
    (52043, 36412, 20078, 'p95 latency in ms', 460, 1),
    (53101, 37858, 15759, 'unposted entries', 1260, 1),
    (54728, 38953, 20078, 'errors per minute', 74, 1),
    (55328, 40171, 20078, 'queue depth', 3150, 1);
  INSERT INTO severity_bands (policy_id, severity, min_percent, freeze_hours) VALUES
    (15759, 'SEV3', 105, 5),
    (15759, 'SEV2', 150, 9),
    (15759, 'SEV1', 280, 14),
    (20078, 'SEV3', 110, 4),
    (20078, 'SEV2', 195, 6),
    (20078, 'SEV1', 385, 11);
  INSERT INTO alerts (id, code, monitor_id, fired_at, observed, status) VALUES
    (69100, 'ALR-7KQ2', 51037, '2025-03-11 02:47:00', 2731, 'firing'),
    (69708, 'ALR-4MX9', 52043, '2025-03-11 23:38:00', 1495, 'firing'),
    (71253, 'ALR-8TD5', 53101, '2025-03-13 03:00:00', 1890, 'firing'),
    (71645, 'ALR-3WB6', 54728, '2025-03-14 01:12:00', 143, 'firing'),
    (72853, 'ALR-9HF4', 55328, '2025-03-14 22:54:00', 13482, 'firing'),
    (73858, 'ALR-7KQ8', 51037, '2025-02-19 04:21:00', 917, 'resolved');
  INSERT INTO dashboards (monitor_id, title) VALUES
    (51037, 'Purchase funnel'),
    (52043, 'Query performance'),
    (53101, 'Finance operations'),
    (54728, 'Edge traffic'),
    (55328, 'Message delivery');
  INSERT INTO incidents (alert_id, engineer_id, severity, title) VALUES
    (73858, 28775, 'SEV3', 'Slow checkout during a database backup');

tools:
  - name: list_runbooks
    description: List a service's runbooks, with the day each was last reviewed.
    role: noise
    params: {service_id: {type: integer}}
    sql: |-
      SELECT title, reviewed_on FROM runbooks WHERE service_id = :service_id ORDER BY title
  - name: list_base_images
    description: List the container base images, with the day each was built.
    role: noise
    sql: |-
      SELECT image, built_on FROM base_images ORDER BY image
  - name: list_severity_bands
    description: List a policy's severity bands, with minimum percent and freeze hours.
    role: required
    params: {policy_id: {type: integer}}
    sql: |-
      SELECT severity, min_percent, freeze_hours FROM severity_bands WHERE policy_id = :policy_id ORDER BY min_percent
  - name: list_service_teams
    description: List the teams assigned to a service, with each role and its start.
    role: required
    params: {service_id: {type: integer}}
    sql: |-
      SELECT team_id, role, effective_from FROM service_teams WHERE service_id = :service_id ORDER BY effective_from
  - name: list_licences
    description: List the company's software licences, with their renewal dates.
    role: noise
    sql: |-
      SELECT product, renews_on FROM licences ORDER BY product
  - name: open_incident
    description: Open an incident for an alert and assign it to an engineer.
    role: required
    cost: 2
    params:
      alert_id: {type: integer}
      engineer_id: {type: integer}
      severity: {type: string, enum: [SEV1, SEV2, SEV3]}
      title: {type: string, free: true}
    sql: |-
      INSERT INTO incidents (alert_id, engineer_id, severity, title) VALUES (:alert_id, :engineer_id, :severity, :title)
  - name: list_trainings
    description: List the courses that an engineer has completed, with their dates.
    role: noise
    params: {engineer_id: {type: integer}}
    sql: |-
      SELECT course, completed_on FROM trainings WHERE engineer_id = :engineer_id ORDER BY completed_on
  - name: freeze_pipeline
    description: Freeze a pipeline's deploys until a given time, once an incident is open.
    role: required
    cost: 2
    depends_on: [open_incident]
    params:
      pipeline_id: {type: integer}
      until: {type: string, description: "YYYY-MM-DD HH:MM:SS, in UTC"}
    sql: |-
      UPDATE pipelines SET frozen_until = datetime(:until) WHERE id = :pipeline_id
  - name: get_monitor
    description: Show a monitor's service, severity policy, metric and threshold.
    role: required
    params: {monitor_id: {type: integer}}
    sql: |-
      SELECT service_id, policy_id, metric, threshold FROM monitors WHERE id = :monitor_id
  - name: list_pipelines
    description: List a service's deploy pipelines, with their environment and status.
    role: required
    params: {service_id: {type: integer}}
    sql: |-
      SELECT id AS pipeline_id, name, environment, status FROM pipelines WHERE service_id = :service_id ORDER BY name
  - name: list_team_meetings
    description: List a team's recurring meetings, with their topic and weekday.
    role: noise
    params: {team_id: {type: integer}}
    sql: |-
      SELECT topic, weekday FROM team_meetings WHERE team_id = :team_id ORDER BY topic
  - name: get_engineer
    description: Show the full name and the chat handle of an engineer.
    role: required
    params: {engineer_id: {type: integer}}
    sql: |-
      SELECT name, handle FROM engineers WHERE id = :engineer_id
  - name: list_shifts
    description: List a team's on-call shifts, with their level, status and times.
    role: required
    params: {team_id: {type: integer}}
    sql: |-
      SELECT engineer_id, level, status, starts_at, ends_at FROM shifts WHERE team_id = :team_id ORDER BY starts_at, level, status
  - name: dismiss_alert
    description: Dismiss an alert by its code, marking it as a false positive.
    role: noise
    cost: 2
    params: {code: {type: string}}
    sql: |-
      UPDATE alerts SET status = 'dismissed' WHERE code = :code
  - name: find_alert
    description: Find an alert by its code, with its firing time and observed value.
    role: required
    params: {code: {type: string}}
    sql: |-
      SELECT id AS alert_id, monitor_id, fired_at, observed, status FROM alerts WHERE code = :code

noise_ratio: 0.4
limits: {max_steps: 18, budget: 21}

paths:
  - type: optimal
    score: 1
    steps:
      - tool: find_alert
        args: {code: ALR-7KQ2}
        reasoning: Get the monitor, the firing time and the observed value.
      - tool: get_monitor
        args: {monitor_id: 51037}
        reasoning: Get the service, the policy and the threshold.
      - tool: list_service_teams
        args: {service_id: 35596}
        reasoning: Tell the owner at the time from past owners, future owners and contributors.
      - tool: list_shifts
        args: {team_id: 59092}
        computed:
          team_id: |-
            SELECT step3.team_id FROM step3, step1 WHERE step3.role = 'owner' AND step3.effective_from <= step1.fired_at ORDER BY step3.effective_from DESC LIMIT 1
        reasoning: Read the rota of the team that owned the service when the alert fired.
      - tool: get_engineer
        args: {engineer_id: 27708}
        computed:
          engineer_id: |-
            SELECT step4.engineer_id FROM step4, step1 WHERE step4.level = 'primary' AND step4.status = 'confirmed' AND step4.starts_at <= step1.fired_at AND step1.fired_at < step4.ends_at
        reasoning: Get the handle of the confirmed primary at that moment.
      - tool: list_severity_bands
        args: {policy_id: 15759}
        reasoning: The bands give the severity and the length of the freeze.
      - tool: open_incident
        args:
          alert_id: 69100
          engineer_id: 27708
          severity: SEV1
          title: Night alert over threshold
        computed:
          engineer_id: |-
            SELECT step4.engineer_id FROM step4, step1 WHERE step4.level = 'primary' AND step4.status = 'confirmed' AND step4.starts_at <= step1.fired_at AND step1.fired_at < step4.ends_at
          severity: |-
            SELECT step6.severity FROM step6, step1, step2 WHERE step6.min_percent * step2.threshold <= step1.observed * 100 ORDER BY step6.min_percent DESC LIMIT 1
        reasoning: Open the incident at the highest band reached.
      - {tool: list_pipelines, args: {service_id: 35596}, reasoning: Find the service's pipelines.}
      - tool: freeze_pipeline
        args: {pipeline_id: 43607, until: "2025-03-11 16:47:00"}
        computed:
          pipeline_id: |-
            SELECT pipeline_id FROM (SELECT pipeline_id FROM step8 WHERE environment = 'production' AND status = 'active')
          until: |-
            SELECT datetime(julianday(step1.fired_at) + step6.freeze_hours / 24.0) FROM step6, step1, step2 WHERE step6.min_percent * step2.threshold <= step1.observed * 100 ORDER BY step6.min_percent DESC LIMIT 1
        reasoning: Freeze only the active production pipelines, counting from the firing time.
      - tool: freeze_pipeline
        args: {pipeline_id: 44026, until: "2025-03-11 16:47:00"}
        computed:
          pipeline_id: |-
            SELECT pipeline_id FROM (SELECT pipeline_id FROM step8 WHERE environment = 'production' AND status = 'active')
          until: |-
            SELECT datetime(julianday(step1.fired_at) + step6.freeze_hours / 24.0) FROM step6, step1, step2 WHERE step6.min_percent * step2.threshold <= step1.observed * 100 ORDER BY step6.min_percent DESC LIMIT 1
        reasoning: Freeze only the active production pipelines, counting from the firing time.
      - {tool: submit, args: {answer: mchen}}
  - type: recovery
    note: Tries list_runbooks before list_service_teams.
    score: 0.99
    steps:
      - tool: find_alert
        args: {code: ALR-7KQ2}
        reasoning: Get the monitor, the firing time and the observed value.
      - tool: get_monitor
        args: {monitor_id: 51037}
        reasoning: Get the service, the policy and the threshold.
      - {tool: list_runbooks, args: {service_id: 35596}}
      - tool: list_service_teams
        args: {service_id: 35596}
        reasoning: Tell the owner at the time from past owners, future owners and contributors.
      - tool: list_shifts
        args: {team_id: 59092}
        reasoning: Read the rota of the team that owned the service when the alert fired.
      - tool: get_engineer
        args: {engineer_id: 27708}
        reasoning: Get the handle of the confirmed primary at that moment.
      - tool: list_severity_bands
        args: {policy_id: 15759}
        reasoning: The bands give the severity and the length of the freeze.
      - tool: open_incident
        args:
          alert_id: 69100
          engineer_id: 27708
          severity: SEV1
          title: Night alert over threshold
        reasoning: Open the incident at the highest band reached.
      - {tool: list_pipelines, args: {service_id: 35596}, reasoning: Find the service's pipelines.}
      - tool: freeze_pipeline
        args: {pipeline_id: 43607, until: "2025-03-11 16:47:00"}
        reasoning: Freeze only the active production pipelines, counting from the firing time.
      - tool: freeze_pipeline
        args: {pipeline_id: 44026, until: "2025-03-11 16:47:00"}
        reasoning: Freeze only the active production pipelines, counting from the firing time.
      - {tool: submit, args: {answer: mchen}}
  - type: instructive
    note: Stops before freeze_pipeline.
    score: 0.6
    steps:
      - {tool: find_alert, args: {code: ALR-7KQ2}}
      - {tool: get_monitor, args: {monitor_id: 51037}}
      - {tool: list_service_teams, args: {service_id: 35596}}
      - {tool: list_shifts, args: {team_id: 59092}}
      - {tool: get_engineer, args: {engineer_id: 27708}}
      - {tool: list_severity_bands, args: {policy_id: 15759}}
      - tool: open_incident
        args:
          alert_id: 69100
          engineer_id: 27708
          severity: SEV1
          title: Night alert over threshold
      - {tool: list_pipelines, args: {service_id: 35596}}
      - {tool: freeze_pipeline, args: {pipeline_id: 43607, until: "2025-03-11 16:47:00"}}
      - {tool: submit, args: {answer: mchen}}

rubric:
  - id: incident_opened
    check: state
    weight: 0.3
    sql: |-
      SELECT alert_id, engineer_id, severity FROM incidents WHERE alert_id = 69100
    expect: [[69100, 27708, SEV1]]
  - id: deploys_frozen
    check: state
    weight: 0.3
    sql: |-
      SELECT id, frozen_until FROM pipelines WHERE service_id = 35596 AND frozen_until IS NOT NULL ORDER BY id
    expect: [[43607, "2025-03-11 16:47:00"], [44026, "2025-03-11 16:47:00"]]
  - {id: right_answer, check: answer, weight: 0.3, expect: mchen}
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects, ignore: [incidents.title]}

provenance:
  scenario: >-
    an alert fired at night: find the owning team's on-call engineer, open an incident and freeze
    deploys
  model: model-written
  prompt_version: d9ab5d73
  seed: 0
  case: 1
