# yaml-language-server: $schema=.challenge.schema.json
format: 1
id: escalate-night-alert-9e93d8-s0-c2
family: escalate-night-alert-9e93d8
title: Open an incident for a night alert and freeze deploys
kind: workflow
domain: software
complexity: hard
tags: [on-call, incident, deploys]

prompt: |-
  Alert ALR-4MX9 fired tonight and nobody has picked it up. Please open an incident for it, assigned to the on-call engineer of the team that owned the service when it fired. Services change hands, so go by the latest owner assignment that had taken effect by then. I want whoever had the confirmed primary shift at the moment it fired; right at a handover, that's the incoming engineer.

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
    (39997, 'Payments'),
    (41762, 'Discovery'),
    (43209, 'Platform');
  INSERT INTO engineers (id, name, handle, active) VALUES
    (49390, 'Maya Chen', 'mchen', 1),
    (50153, 'Tunde Okafor', 'tokafor', 1),
    (50861, 'Ilse Brandt', 'ibrandt', 1),
    (51198, 'Rafael Souza', 'rafa.s', 1),
    (51769, 'Maya Chen', 'maya.c', 1),
    (52504, 'Priya Nair', 'pnair', 1),
    (53097, 'Jonas Lind', 'jlind', 1),
    (53997, 'Samira Aziz', 'saziz', 1),
    (54900, 'Owen Pryce', 'opryce', 1);
  INSERT INTO services (id, name) VALUES
    (63058, 'checkout-api'),
    (64402, 'search-api'),
    (65571, 'ledger'),
    (67358, 'media-proxy'),
    (67746, 'notifier');
  INSERT INTO policies (id, name) VALUES
    (20679, 'Revenue critical'),
    (21955, 'Standard');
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
    (39997, 'Sprint planning', 'Monday'),
    (41762, 'Relevance review', 'Wednesday'),
    (43209, 'Capacity review', 'Thursday');
  INSERT INTO shifts (team_id, engineer_id, level, status, starts_at, ends_at) VALUES
    (39997, 50153, 'primary', 'cancelled', '2025-03-10 09:00:00', '2025-03-11 09:00:00'),
    (39997, 49390, 'primary', 'confirmed', '2025-03-10 09:00:00', '2025-03-11 09:00:00'),
    (39997, 50861, 'secondary', 'confirmed', '2025-03-10 09:00:00', '2025-03-13 03:00:00'),
    (39997, 50153, 'primary', 'confirmed', '2025-03-11 09:00:00', '2025-03-13 03:00:00'),
    (39997, 50861, 'primary', 'confirmed', '2025-03-13 03:00:00', '2025-03-17 09:00:00'),
    (39997, 49390, 'secondary', 'confirmed', '2025-03-13 03:00:00', '2025-03-17 09:00:00'),
    (41762, 52504, 'secondary', 'confirmed', '2025-03-10 09:00:00', '2025-03-14 18:00:00'),
    (41762, 51769, 'primary', 'confirmed', '2025-03-10 09:00:00', '2025-03-11 18:00:00'),
    (41762, 51198, 'primary', 'confirmed', '2025-03-11 18:00:00', '2025-03-14 18:00:00'),
    (41762, 52504, 'primary', 'cancelled', '2025-03-14 18:00:00', '2025-03-17 09:00:00'),
    (41762, 51769, 'primary', 'confirmed', '2025-03-14 18:00:00', '2025-03-17 09:00:00'),
    (41762, 51198, 'secondary', 'confirmed', '2025-03-14 18:00:00', '2025-03-17 09:00:00'),
    (43209, 54900, 'secondary', 'confirmed', '2025-03-10 09:00:00', '2025-03-17 09:00:00'),
    (43209, 53097, 'primary', 'confirmed', '2025-03-10 09:00:00', '2025-03-13 21:00:00'),
    (43209, 53997, 'primary', 'confirmed', '2025-03-13 21:00:00', '2025-03-14 09:00:00'),
    (43209, 54900, 'primary', 'proposed', '2025-03-14 00:00:00', '2025-03-14 09:00:00'),
    (43209, 53097, 'primary', 'confirmed', '2025-03-14 09:00:00', '2025-03-17 09:00:00');
  INSERT INTO trainings (engineer_id, course, completed_on) VALUES
    (49390, 'Secure coding', '2024-05-14'),
    (50861, 'Card data handling', '2024-08-20'),
    (51198, 'Accessibility basics', '2024-06-11'),
    (51769, 'Secure coding', '2024-10-01'),
    (53997, 'Cluster administration', '2025-01-09');
  INSERT INTO pipelines (id, service_id, name, environment, status, frozen_until) VALUES
    (56384, 63058, 'checkout-eu', 'production', 'active', NULL),
    (56823, 63058, 'checkout-us', 'production', 'active', NULL),
    (57040, 63058, 'checkout-preprod', 'staging', 'active', NULL),
    (57251, 63058, 'checkout-vm', 'production', 'retired', NULL),
    (57688, 64402, 'search-prod-mirror', 'staging', 'active', NULL),
    (57884, 64402, 'search-query', 'production', 'active', NULL),
    (58400, 64402, 'search-indexer', 'production', 'active', NULL),
    (58498, 64402, 'search-ranker', 'production', 'active', NULL),
    (58928, 65571, 'ledger-batch', 'production', 'retired', NULL),
    (59321, 65571, 'ledger-core', 'production', 'active', NULL),
    (59528, 65571, 'ledger-qa', 'staging', 'active', NULL),
    (59998, 65571, 'ledger-export', 'production', 'active', NULL),
    (60228, 67358, 'media-edge', 'production', 'active', NULL),
    (60657, 67358, 'media-origin', 'production', 'active', NULL),
    (60809, 67358, 'media-preview', 'staging', 'active', NULL),
    (61142, 67746, 'notifier-pager', 'production', 'retired', NULL),
    (61383, 67746, 'notifier-email', 'production', 'active', NULL),
    (61648, 67746, 'notifier-push', 'production', 'active', NULL),
    (62222, 67746, 'notifier-sandbox', 'staging', 'active', NULL);
  INSERT INTO service_teams (service_id, team_id, role, effective_from) VALUES
    (63058, 43209, 'owner', '2023-06-01 09:00:00'),
    (63058, 39997, 'owner', '2024-09-02 09:00:00'),
    (63058, 41762, 'contributor', '2025-01-13 09:00:00'),
    (64402, 43209, 'owner', '2024-02-05 09:00:00'),
    (64402, 41762, 'owner', '2025-03-03 09:00:00'),
    (64402, 39997, 'contributor', '2025-03-06 09:00:00'),
    (65571, 41762, 'contributor', '2023-08-14 09:00:00'),
    (65571, 39997, 'owner', '2023-11-06 09:00:00'),
    (65571, 43209, 'owner', '2025-04-01 09:00:00'),
    (67358, 41762, 'owner', '2024-04-08 09:00:00'),
    (67358, 43209, 'owner', '2024-12-02 09:00:00'),
    (67358, 39997, 'contributor', '2025-02-10 09:00:00'),
    (67746, 39997, 'owner', '2023-10-09 09:00:00'),
    (67746, 41762, 'owner', '2024-07-15 09:00:00'),
    (67746, 43209, 'owner', '2025-03-17 09:00:00');
  INSERT INTO runbooks (service_id, title, reviewed_on) VALUES
    (63058, 'Switching card processor', '2024-11-18'),
    (64402, 'Rebuilding the index', '2025-01-22'),
    (65571, 'Month-end close', '2024-12-09'),
    (67358, 'Warming the cache', '2025-02-04'),
    (67746, 'Adding a template', '2024-10-28');
  INSERT INTO monitors (id, service_id, policy_id, metric, threshold, enabled) VALUES
    (31361, 63058, 20679, 'p99 latency in ms', 840, 1),
    (32486, 64402, 21955, 'p95 latency in ms', 460, 1),
    (33341, 65571, 20679, 'unposted entries', 1260, 1),
    (34329, 67358, 21955, 'errors per minute', 74, 1),
    (36200, 67746, 21955, 'queue depth', 3150, 1);
  INSERT INTO severity_bands (policy_id, severity, min_percent, freeze_hours) VALUES
    (20679, 'SEV3', 105, 5),
    (20679, 'SEV2', 150, 9),
    (20679, 'SEV1', 280, 14),
    (21955, 'SEV3', 110, 4),
    (21955, 'SEV2', 195, 6),
    (21955, 'SEV1', 385, 11);
  INSERT INTO alerts (id, code, monitor_id, fired_at, observed, status) VALUES
    (11520, 'ALR-7KQ2', 31361, '2025-03-11 02:47:00', 2731, 'firing'),
    (11991, 'ALR-4MX9', 32486, '2025-03-11 23:38:00', 1495, 'firing'),
    (12631, 'ALR-8TD5', 33341, '2025-03-13 03:00:00', 1890, 'firing'),
    (14062, 'ALR-3WB6', 34329, '2025-03-14 01:12:00', 143, 'firing'),
    (14841, 'ALR-9HF4', 36200, '2025-03-14 22:54:00', 13482, 'firing'),
    (15917, 'ALR-7KQ8', 31361, '2025-02-19 04:21:00', 917, 'resolved');
  INSERT INTO dashboards (monitor_id, title) VALUES
    (31361, 'Purchase funnel'),
    (32486, 'Query performance'),
    (33341, 'Finance operations'),
    (34329, 'Edge traffic'),
    (36200, 'Message delivery');
  INSERT INTO incidents (alert_id, engineer_id, severity, title) VALUES
    (15917, 50153, 'SEV3', 'Slow checkout during a database backup');

tools:
  - name: find_alert
    description: Find an alert by its code, with its firing time and observed value.
    role: required
    params: {code: {type: string}}
    sql: |-
      SELECT id AS alert_id, monitor_id, fired_at, observed, status FROM alerts WHERE code = :code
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
  - name: list_team_meetings
    description: List a team's recurring meetings, with their topic and weekday.
    role: noise
    params: {team_id: {type: integer}}
    sql: |-
      SELECT topic, weekday FROM team_meetings WHERE team_id = :team_id ORDER BY topic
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
  - name: list_pipelines
    description: List a service's deploy pipelines, with their environment and status.
    role: required
    params: {service_id: {type: integer}}
    sql: |-
      SELECT id AS pipeline_id, name, environment, status FROM pipelines WHERE service_id = :service_id ORDER BY name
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
  - name: list_runbooks
    description: List a service's runbooks, with the day each was last reviewed.
    role: noise
    params: {service_id: {type: integer}}
    sql: |-
      SELECT title, reviewed_on FROM runbooks WHERE service_id = :service_id ORDER BY title
  - name: list_dashboards
    description: List the titles of the dashboards on which a monitor is shown.
    role: noise
    params: {monitor_id: {type: integer}}
    sql: |-
      SELECT title FROM dashboards WHERE monitor_id = :monitor_id ORDER BY title
  - name: disable_monitor
    description: Switch off a monitor so that it raises no further alerts.
    role: noise
    cost: 2
    params: {monitor_id: {type: integer}}
    sql: |-
      UPDATE monitors SET enabled = 0 WHERE id = :monitor_id
  - name: get_engineer
    description: Show the full name and the chat handle of an engineer.
    role: required
    params: {engineer_id: {type: integer}}
    sql: |-
      SELECT name, handle FROM engineers WHERE id = :engineer_id
  - name: get_monitor
    description: Show a monitor's service, severity policy, metric and threshold.
    role: required
    params: {monitor_id: {type: integer}}
    sql: |-
      SELECT service_id, policy_id, metric, threshold FROM monitors WHERE id = :monitor_id
  - name: list_trainings
    description: List the courses that an engineer has completed, with their dates.
    role: noise
    params: {engineer_id: {type: integer}}
    sql: |-
      SELECT course, completed_on FROM trainings WHERE engineer_id = :engineer_id ORDER BY completed_on

noise_ratio: 0.4
limits: {max_steps: 20, budget: 24}

paths:
  - type: optimal
    score: 1
    steps:
      - tool: find_alert
        args: {code: ALR-4MX9}
        reasoning: Get the monitor, the firing time and the observed value.
      - tool: get_monitor
        args: {monitor_id: 32486}
        reasoning: Get the service, the policy and the threshold.
      - tool: list_service_teams
        args: {service_id: 64402}
        reasoning: Tell the owner at the time from past owners, future owners and contributors.
      - tool: list_shifts
        args: {team_id: 41762}
        computed:
          team_id: |-
            SELECT step3.team_id FROM step3, step1 WHERE step3.role = 'owner' AND step3.effective_from <= step1.fired_at ORDER BY step3.effective_from DESC LIMIT 1
        reasoning: Read the rota of the team that owned the service when the alert fired.
      - tool: get_engineer
        args: {engineer_id: 51198}
        computed:
          engineer_id: |-
            SELECT step4.engineer_id FROM step4, step1 WHERE step4.level = 'primary' AND step4.status = 'confirmed' AND step4.starts_at <= step1.fired_at AND step1.fired_at < step4.ends_at
        reasoning: Get the handle of the confirmed primary at that moment.
      - tool: list_severity_bands
        args: {policy_id: 21955}
        reasoning: The bands give the severity and the length of the freeze.
      - tool: open_incident
        args:
          alert_id: 11991
          engineer_id: 51198
          severity: SEV2
          title: Night alert over threshold
        computed:
          engineer_id: |-
            SELECT step4.engineer_id FROM step4, step1 WHERE step4.level = 'primary' AND step4.status = 'confirmed' AND step4.starts_at <= step1.fired_at AND step1.fired_at < step4.ends_at
          severity: |-
            SELECT step6.severity FROM step6, step1, step2 WHERE step6.min_percent * step2.threshold <= step1.observed * 100 ORDER BY step6.min_percent DESC LIMIT 1
        reasoning: Open the incident at the highest band reached.
      - {tool: list_pipelines, args: {service_id: 64402}, reasoning: Find the service's pipelines.}
      - tool: freeze_pipeline
        args: {pipeline_id: 58400, until: "2025-03-12 05:38:00"}
        computed:
          pipeline_id: |-
            SELECT pipeline_id FROM (SELECT pipeline_id FROM step8 WHERE environment = 'production' AND status = 'active')
          until: |-
            SELECT datetime(julianday(step1.fired_at) + step6.freeze_hours / 24.0) FROM step6, step1, step2 WHERE step6.min_percent * step2.threshold <= step1.observed * 100 ORDER BY step6.min_percent DESC LIMIT 1
        reasoning: Freeze only the active production pipelines, counting from the firing time.
      - tool: freeze_pipeline
        args: {pipeline_id: 57884, until: "2025-03-12 05:38:00"}
        computed:
          pipeline_id: |-
            SELECT pipeline_id FROM (SELECT pipeline_id FROM step8 WHERE environment = 'production' AND status = 'active')
          until: |-
            SELECT datetime(julianday(step1.fired_at) + step6.freeze_hours / 24.0) FROM step6, step1, step2 WHERE step6.min_percent * step2.threshold <= step1.observed * 100 ORDER BY step6.min_percent DESC LIMIT 1
        reasoning: Freeze only the active production pipelines, counting from the firing time.
      - tool: freeze_pipeline
        args: {pipeline_id: 58498, until: "2025-03-12 05:38:00"}
        computed:
          pipeline_id: |-
            SELECT pipeline_id FROM (SELECT pipeline_id FROM step8 WHERE environment = 'production' AND status = 'active')
          until: |-
            SELECT datetime(julianday(step1.fired_at) + step6.freeze_hours / 24.0) FROM step6, step1, step2 WHERE step6.min_percent * step2.threshold <= step1.observed * 100 ORDER BY step6.min_percent DESC LIMIT 1
        reasoning: Freeze only the active production pipelines, counting from the firing time.
      - {tool: submit, args: {answer: rafa.s}}
  - type: recovery
    note: Tries list_dashboards before get_monitor.
    score: 0.99
    steps:
      - tool: find_alert
        args: {code: ALR-4MX9}
        reasoning: Get the monitor, the firing time and the observed value.
      - {tool: list_dashboards, args: {monitor_id: 32486}}
      - tool: get_monitor
        args: {monitor_id: 32486}
        reasoning: Get the service, the policy and the threshold.
      - tool: list_service_teams
        args: {service_id: 64402}
        reasoning: Tell the owner at the time from past owners, future owners and contributors.
      - tool: list_shifts
        args: {team_id: 41762}
        reasoning: Read the rota of the team that owned the service when the alert fired.
      - tool: get_engineer
        args: {engineer_id: 51198}
        reasoning: Get the handle of the confirmed primary at that moment.
      - tool: list_severity_bands
        args: {policy_id: 21955}
        reasoning: The bands give the severity and the length of the freeze.
      - tool: open_incident
        args:
          alert_id: 11991
          engineer_id: 51198
          severity: SEV2
          title: Night alert over threshold
        reasoning: Open the incident at the highest band reached.
      - {tool: list_pipelines, args: {service_id: 64402}, reasoning: Find the service's pipelines.}
      - tool: freeze_pipeline
        args: {pipeline_id: 58400, until: "2025-03-12 05:38:00"}
        reasoning: Freeze only the active production pipelines, counting from the firing time.
      - tool: freeze_pipeline
        args: {pipeline_id: 57884, until: "2025-03-12 05:38:00"}
        reasoning: Freeze only the active production pipelines, counting from the firing time.
      - tool: freeze_pipeline
        args: {pipeline_id: 58498, until: "2025-03-12 05:38:00"}
        reasoning: Freeze only the active production pipelines, counting from the firing time.
      - {tool: submit, args: {answer: rafa.s}}
  - type: instructive
    note: Stops before freeze_pipeline.
    score: 0.6
    steps:
      - {tool: find_alert, args: {code: ALR-4MX9}}
      - {tool: get_monitor, args: {monitor_id: 32486}}
      - {tool: list_service_teams, args: {service_id: 64402}}
      - {tool: list_shifts, args: {team_id: 41762}}
      - {tool: get_engineer, args: {engineer_id: 51198}}
      - {tool: list_severity_bands, args: {policy_id: 21955}}
      - tool: open_incident
        args:
          alert_id: 11991
          engineer_id: 51198
          severity: SEV2
          title: Night alert over threshold
      - {tool: list_pipelines, args: {service_id: 64402}}
      - {tool: freeze_pipeline, args: {pipeline_id: 58400, until: "2025-03-12 05:38:00"}}
      - {tool: freeze_pipeline, args: {pipeline_id: 57884, until: "2025-03-12 05:38:00"}}
      - {tool: submit, args: {answer: rafa.s}}

rubric:
  - id: incident_opened
    check: state
    weight: 0.3
    sql: |-
      SELECT alert_id, engineer_id, severity FROM incidents WHERE alert_id = 11991
    expect: [[11991, 51198, SEV2]]
  - id: deploys_frozen
    check: state
    weight: 0.3
    sql: |-
      SELECT id, frozen_until FROM pipelines WHERE service_id = 64402 AND frozen_until IS NOT NULL ORDER BY id
    expect:
      - [57884, "2025-03-12 05:38:00"]
      - [58400, "2025-03-12 05:38:00"]
      - [58498, "2025-03-12 05:38:00"]
  - {id: right_answer, check: answer, weight: 0.3, expect: rafa.s}
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects, ignore: [incidents.title]}

provenance:
  scenario: >-
    an alert fired at night: find the owning team's on-call engineer, open an incident and freeze
    deploys
  model: model-written
  prompt_version: d9ab5d73
  seed: 0
  case: 2
