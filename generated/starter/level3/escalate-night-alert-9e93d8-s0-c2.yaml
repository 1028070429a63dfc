# yaml-language-server: $schema=.challenge.schema.json
format: 2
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
    (20322, 'Discovery'),
    (22860, 'Payments'),
    (25172, 'Platform');
  INSERT INTO engineers (id, name, handle, active) VALUES
    (12631, 'Eleni Varga', 'evarga', 1),
    (13323, 'Sonja Hashemi', 'shashemi', 1),
    (13676, 'Lucia Pappas', 'lucia.c', 1),
    (14478, 'Lucia Pappas', 'lpappas', 1),
    (14908, 'Alvaro Olsen', 'aolsen', 1),
    (15916, 'Carmen Valdez', 'cvaldez', 1),
    (16587, 'Magnus Radcliffe', 'mradcliffe', 1),
    (17352, 'Rohan Vasquez', 'rafa.s', 1),
    (17880, 'Petra Ogawa', 'pogawa', 1);
  INSERT INTO services (id, name) VALUES
    (29921, 'media-proxy'),
    (31725, 'checkout-api'),
    (32092, 'search-api'),
    (33431, 'ledger'),
    (34530, 'notifier');
  INSERT INTO policies (id, name) VALUES
    (56664, 'Standard'),
    (57535, 'Revenue critical');
  INSERT INTO licences (product, renews_on) VALUES
    ('Design suite', '2024-03-02'),
    ('Code editor', '2024-01-16');
  INSERT INTO certificates (hostname, expires_on) VALUES
    ('docs.example.com', '2024-01-23'),
    ('shop.example.com', '2023-12-07');
  INSERT INTO base_images (image, built_on) VALUES
    ('node-lts', '2023-06-14'),
    ('python-slim', '2023-06-12');
  INSERT INTO team_meetings (team_id, topic, weekday) VALUES
    (25172, 'Capacity review', 'Thursday'),
    (22860, 'Sprint planning', 'Monday'),
    (20322, 'Relevance review', 'Wednesday');
  INSERT INTO shifts (team_id, engineer_id, level, status, starts_at, ends_at) VALUES
    (25172, 15916, 'primary', 'confirmed', '2023-06-29 21:00:00', '2023-06-30 09:00:00'),
    (20322, 13676, 'primary', 'confirmed', '2023-06-30 18:00:00', '2023-07-03 09:00:00'),
    (22860, 14908, 'primary', 'confirmed', '2023-06-27 09:00:00', '2023-06-29 03:00:00'),
    (22860, 14908, 'primary', 'cancelled', '2023-06-26 09:00:00', '2023-06-27 09:00:00'),
    (22860, 14478, 'primary', 'confirmed', '2023-06-26 09:00:00', '2023-06-27 09:00:00'),
    (25172, 17880, 'primary', 'confirmed', '2023-06-26 09:00:00', '2023-06-29 21:00:00'),
    (20322, 16587, 'secondary', 'confirmed', '2023-06-26 09:00:00', '2023-06-30 18:00:00'),
    (20322, 17352, 'primary', 'confirmed', '2023-06-27 18:00:00', '2023-06-30 18:00:00'),
    (22860, 13323, 'primary', 'confirmed', '2023-06-29 03:00:00', '2023-07-03 09:00:00'),
    (25172, 17880, 'primary', 'confirmed', '2023-06-30 09:00:00', '2023-07-03 09:00:00'),
    (20322, 13676, 'primary', 'confirmed', '2023-06-26 09:00:00', '2023-06-27 18:00:00'),
    (25172, 12631, 'primary', 'proposed', '2023-06-30 00:00:00', '2023-06-30 09:00:00'),
    (20322, 16587, 'primary', 'cancelled', '2023-06-30 18:00:00', '2023-07-03 09:00:00'),
    (25172, 12631, 'secondary', 'confirmed', '2023-06-26 09:00:00', '2023-07-03 09:00:00'),
    (20322, 17352, 'secondary', 'confirmed', '2023-06-30 18:00:00', '2023-07-03 09:00:00'),
    (22860, 13323, 'secondary', 'confirmed', '2023-06-26 09:00:00', '2023-06-29 03:00:00'),
    (22860, 14478, 'secondary', 'confirmed', '2023-06-29 03:00:00', '2023-07-03 09:00:00');
  INSERT INTO trainings (engineer_id, course, completed_on) VALUES
    (14478, 'Secure coding', '2022-08-30'),
    (13323, 'Card data handling', '2022-12-06'),
    (15916, 'Cluster administration', '2023-04-27'),
    (13676, 'Secure coding', '2023-01-17'),
    (17352, 'Accessibility basics', '2022-09-27');
  INSERT INTO pipelines (id, service_id, name, environment, status, frozen_until) VALUES
    (66345, 29921, 'media-edge', 'production', 'active', NULL),
    (66572, 32092, 'search-prod-mirror', 'staging', 'active', NULL),
    (67053, 32092, 'search-indexer', 'production', 'active', NULL),
    (67344, 32092, 'search-ranker', 'production', 'active', NULL),
    (67809, 33431, 'ledger-core', 'production', 'active', NULL),
    (67940, 31725, 'checkout-preprod', 'staging', 'active', NULL),
    (68128, 34530, 'notifier-sandbox', 'staging', 'active', NULL),
    (68440, 29921, 'media-preview', 'staging', 'active', NULL),
    (68896, 34530, 'notifier-push', 'production', 'active', NULL),
    (69310, 34530, 'notifier-email', 'production', 'active', NULL),
    (69567, 33431, 'ledger-export', 'production', 'active', NULL),
    (70012, 33431, 'ledger-batch', 'production', 'retired', NULL),
    (70116, 31725, 'checkout-vm', 'production', 'retired', NULL),
    (70368, 33431, 'ledger-qa', 'staging', 'active', NULL),
    (70729, 31725, 'checkout-us', 'production', 'active', NULL),
    (71237, 32092, 'search-query', 'production', 'active', NULL),
    (71398, 29921, 'media-origin', 'production', 'active', NULL),
    (71708, 34530, 'notifier-pager', 'production', 'retired', NULL),
    (71954, 31725, 'checkout-eu', 'production', 'active', NULL);
  INSERT INTO service_teams (service_id, team_id, role, effective_from) VALUES
    (29921, 25172, 'owner', '2023-03-20 09:00:00'),
    (31725, 20322, 'contributor', '2023-05-01 09:00:00'),
    (31725, 25172, 'owner', '2021-09-16 09:00:00'),
    (34530, 22860, 'owner', '2022-01-24 09:00:00'),
    (33431, 22860, 'owner', '2022-02-21 09:00:00'),
    (33431, 25172, 'owner', '2023-07-18 09:00:00'),
    (29921, 22860, 'contributor', '2023-05-29 09:00:00'),
    (29921, 20322, 'owner', '2022-07-25 09:00:00'),
    (32092, 25172, 'owner', '2022-05-23 09:00:00'),
    (32092, 22860, 'contributor', '2023-06-22 09:00:00'),
    (34530, 20322, 'owner', '2022-10-31 09:00:00'),
    (31725, 22860, 'owner', '2022-12-19 09:00:00'),
    (32092, 20322, 'owner', '2023-06-19 09:00:00'),
    (34530, 25172, 'owner', '2023-07-03 09:00:00'),
    (33431, 20322, 'contributor', '2021-11-29 09:00:00');
  INSERT INTO runbooks (service_id, title, reviewed_on) VALUES
    (29921, 'Warming the cache', '2023-05-23'),
    (33431, 'Month-end close', '2023-03-27'),
    (31725, 'Switching card processor', '2023-03-06'),
    (34530, 'Adding a template', '2023-02-13'),
    (32092, 'Rebuilding the index', '2023-05-10');
  INSERT INTO monitors (id, service_id, policy_id, metric, threshold, enabled) VALUES
    (46465, 34530, 56664, 'queue depth', 3150, 1),
    (47264, 29921, 56664, 'errors per minute', 74, 1),
    (49195, 31725, 57535, 'p99 latency in ms', 840, 1),
    (50118, 32092, 56664, 'p95 latency in ms', 460, 1),
    (51585, 33431, 57535, 'unposted entries', 1260, 1);
  INSERT INTO severity_bands (policy_id, severity, min_percent, freeze_hours) VALUES
    (56664, 'SEV2', 195, 6),
    (57535, 'SEV3', 105, 5),
    (57535, 'SEV1', 280, 14),
    (56664, 'SEV1', 385, 11),
    (56664, 'SEV3', 110, 4),
    (57535, 'SEV2', 150, 9);
  INSERT INTO alerts (id, code, monitor_id, fired_at, observed, status) VALUES
    (38606, 'ALR-7KQ2', 49195, '2023-06-27 02:47:00', 2731, 'firing'),
    (39314, 'ALR-4MX9', 50118, '2023-06-27 23:38:00', 1495, 'firing'),
    (39903, 'ALR-8TD5', 51585, '2023-06-29 03:00:00', 1890, 'firing'),
    (41099, 'ALR-7KQ8', 49195, '2023-06-07 04:21:00', 917, 'resolved'),
    (42678, 'ALR-3WB6', 47264, '2023-06-30 01:12:00', 143, 'firing'),
    (43184, 'ALR-9HF4', 46465, '2023-06-30 22:54:00', 13482, 'firing');
  INSERT INTO dashboards (monitor_id, title) VALUES
    (49195, 'Purchase funnel'),
    (50118, 'Query performance'),
    (46465, 'Message delivery'),
    (51585, 'Finance operations'),
    (47264, 'Edge traffic');
  INSERT INTO incidents (alert_id, engineer_id, severity, title) VALUES
    (41099, 14908, 'SEV3', 'Slow checkout during a database backup');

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
      title: {type: string, free: true, filled: true}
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
        args: {monitor_id: 50118}
        reasoning: Get the service, the policy and the threshold.
      - tool: list_service_teams
        args: {service_id: 32092}
        reasoning: Tell the owner at the time from past owners, future owners and contributors.
      - tool: list_shifts
        args: {team_id: 20322}
        computed:
          team_id: |-
            SELECT step3.team_id FROM step3, step1 WHERE step3.role = 'owner' AND step3.effective_from <= step1.fired_at ORDER BY step3.effective_from DESC LIMIT 1
        reasoning: Read the rota of the team that owned the service when the alert fired.
      - tool: get_engineer
        args: {engineer_id: 17352}
        computed:
          engineer_id: |-
            SELECT step4.engineer_id FROM step4, step1 WHERE step4.level = 'primary' AND step4.status = 'confirmed' AND step4.starts_at <= step1.fired_at AND step1.fired_at < step4.ends_at
        reasoning: Get the handle of the confirmed primary at that moment.
      - tool: list_severity_bands
        args: {policy_id: 56664}
        reasoning: The bands give the severity and the length of the freeze.
      - tool: open_incident
        args:
          alert_id: 39314
          engineer_id: 17352
          severity: SEV2
          title: Night alert over threshold
        computed:
          engineer_id: |-
            SELECT step4.engineer_id FROM step4, step1 WHERE step4.level = 'primary' AND step4.status = 'confirmed' AND step4.starts_at <= step1.fired_at AND step1.fired_at < step4.ends_at
          severity: |-
            SELECT step6.severity FROM step6, step1, step2 WHERE step6.min_percent * step2.threshold <= step1.observed * 100 ORDER BY step6.min_percent DESC LIMIT 1
        reasoning: Open the incident at the highest band reached.
      - {tool: list_pipelines, args: {service_id: 32092}, reasoning: Find the service's pipelines.}
      - tool: freeze_pipeline
        args: {pipeline_id: 67053, until: "2023-06-28 05:38:00"}
        computed:
          pipeline_id: |-
            SELECT pipeline_id FROM (SELECT pipeline_id FROM step8 WHERE environment = 'production' AND status = 'active')
          until: |-
            SELECT datetime(julianday(step1.fired_at) + step6.freeze_hours / 24.0) FROM step6, step1, step2 WHERE step6.min_percent * step2.threshold <= step1.observed * 100 ORDER BY step6.min_percent DESC LIMIT 1
        reasoning: Freeze only the active production pipelines, counting from the firing time.
      - tool: freeze_pipeline
        args: {pipeline_id: 71237, until: "2023-06-28 05:38:00"}
        computed:
          pipeline_id: |-
            SELECT pipeline_id FROM (SELECT pipeline_id FROM step8 WHERE environment = 'production' AND status = 'active')
          until: |-
            SELECT datetime(julianday(step1.fired_at) + step6.freeze_hours / 24.0) FROM step6, step1, step2 WHERE step6.min_percent * step2.threshold <= step1.observed * 100 ORDER BY step6.min_percent DESC LIMIT 1
        reasoning: Freeze only the active production pipelines, counting from the firing time.
      - tool: freeze_pipeline
        args: {pipeline_id: 67344, until: "2023-06-28 05:38:00"}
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
      - {tool: list_dashboards, args: {monitor_id: 50118}}
      - tool: get_monitor
        args: {monitor_id: 50118}
        reasoning: Get the service, the policy and the threshold.
      - tool: list_service_teams
        args: {service_id: 32092}
        reasoning: Tell the owner at the time from past owners, future owners and contributors.
      - tool: list_shifts
        args: {team_id: 20322}
        reasoning: Read the rota of the team that owned the service when the alert fired.
      - tool: get_engineer
        args: {engineer_id: 17352}
        reasoning: Get the handle of the confirmed primary at that moment.
      - tool: list_severity_bands
        args: {policy_id: 56664}
        reasoning: The bands give the severity and the length of the freeze.
      - tool: open_incident
        args:
          alert_id: 39314
          engineer_id: 17352
          severity: SEV2
          title: Night alert over threshold
        reasoning: Open the incident at the highest band reached.
      - {tool: list_pipelines, args: {service_id: 32092}, reasoning: Find the service's pipelines.}
      - tool: freeze_pipeline
        args: {pipeline_id: 67053, until: "2023-06-28 05:38:00"}
        reasoning: Freeze only the active production pipelines, counting from the firing time.
      - tool: freeze_pipeline
        args: {pipeline_id: 71237, until: "2023-06-28 05:38:00"}
        reasoning: Freeze only the active production pipelines, counting from the firing time.
      - tool: freeze_pipeline
        args: {pipeline_id: 67344, until: "2023-06-28 05:38:00"}
        reasoning: Freeze only the active production pipelines, counting from the firing time.
      - {tool: submit, args: {answer: rafa.s}}
  - type: instructive
    note: Stops before freeze_pipeline.
    score: 0.3
    steps:
      - {tool: find_alert, args: {code: ALR-4MX9}}
      - {tool: get_monitor, args: {monitor_id: 50118}}
      - {tool: list_service_teams, args: {service_id: 32092}}
      - {tool: list_shifts, args: {team_id: 20322}}
      - {tool: get_engineer, args: {engineer_id: 17352}}
      - {tool: list_severity_bands, args: {policy_id: 56664}}
      - tool: open_incident
        args:
          alert_id: 39314
          engineer_id: 17352
          severity: SEV2
          title: Night alert over threshold
      - {tool: list_pipelines, args: {service_id: 32092}}
      - {tool: freeze_pipeline, args: {pipeline_id: 67053, until: "2023-06-28 05:38:00"}}
      - {tool: freeze_pipeline, args: {pipeline_id: 71237, until: "2023-06-28 05:38:00"}}
      - {tool: submit, args: {answer: rafa.s}}

rubric:
  - id: incident_opened
    check: state
    weight: 0.3
    sql: |-
      SELECT alert_id, engineer_id, severity FROM incidents WHERE alert_id = 39314
    expect: [[39314, 17352, SEV2]]
  - id: deploys_frozen
    check: state
    weight: 0.3
    sql: |-
      SELECT id, frozen_until FROM pipelines WHERE service_id = 32092 AND frozen_until IS NOT NULL ORDER BY id
    expect:
      - [67053, "2023-06-28 05:38:00"]
      - [67344, "2023-06-28 05:38:00"]
      - [71237, "2023-06-28 05:38:00"]
  - id: right_answer
    check: answer
    weight: 0.3
    expect: rafa.s
    after_writes: true
    rests_on: [rafa.s]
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
