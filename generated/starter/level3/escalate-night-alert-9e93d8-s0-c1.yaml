# yaml-language-server: $schema=.challenge.schema.json
format: 2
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
    (45647, 'Payments'),
    (48410, 'Discovery'),
    (50181, 'Platform');
  INSERT INTO engineers (id, name, handle, active) VALUES
    (55422, 'Miriam Ferreira', 'mferreira', 1),
    (55534, 'Miriam Ferreira', 'miriam.c', 1),
    (56547, 'Enzo Cabrera', 'ecabrera', 1),
    (57132, 'Irina Tavares', 'rafa.s', 1),
    (58011, 'Felix Bondarenko', 'fbondarenko', 1),
    (58150, 'Clara Nielsen', 'cnielsen', 1),
    (58785, 'Marek Wainwright', 'mwainwright', 1),
    (59673, 'Mateo Gallagher', 'mgallagher', 1),
    (60613, 'Alvaro Arslan', 'aarslan', 1);
  INSERT INTO services (id, name) VALUES
    (29470, 'checkout-api'),
    (30301, 'search-api'),
    (30984, 'notifier'),
    (32652, 'ledger'),
    (33651, 'media-proxy');
  INSERT INTO policies (id, name) VALUES
    (18305, 'Standard'),
    (20453, 'Revenue critical');
  INSERT INTO licences (product, renews_on) VALUES
    ('Code editor', '2024-09-17'),
    ('Design suite', '2024-11-02');
  INSERT INTO certificates (hostname, expires_on) VALUES
    ('docs.example.com', '2024-09-24'),
    ('shop.example.com', '2024-08-08');
  INSERT INTO base_images (image, built_on) VALUES
    ('python-slim', '2024-02-12'),
    ('node-lts', '2024-02-14');
  INSERT INTO team_meetings (team_id, topic, weekday) VALUES
    (45647, 'Sprint planning', 'Monday'),
    (50181, 'Capacity review', 'Thursday'),
    (48410, 'Relevance review', 'Wednesday');
  INSERT INTO shifts (team_id, engineer_id, level, status, starts_at, ends_at) VALUES
    (45647, 58150, 'secondary', 'confirmed', '2024-02-26 09:00:00', '2024-02-29 03:00:00'),
    (48410, 60613, 'primary', 'cancelled', '2024-03-01 18:00:00', '2024-03-04 09:00:00'),
    (45647, 55422, 'secondary', 'confirmed', '2024-02-29 03:00:00', '2024-03-04 09:00:00'),
    (48410, 60613, 'secondary', 'confirmed', '2024-02-26 09:00:00', '2024-03-01 18:00:00'),
    (50181, 58011, 'primary', 'confirmed', '2024-03-01 09:00:00', '2024-03-04 09:00:00'),
    (48410, 57132, 'secondary', 'confirmed', '2024-03-01 18:00:00', '2024-03-04 09:00:00'),
    (48410, 55534, 'primary', 'confirmed', '2024-02-26 09:00:00', '2024-02-27 18:00:00'),
    (45647, 55422, 'primary', 'confirmed', '2024-02-26 09:00:00', '2024-02-27 09:00:00'),
    (48410, 57132, 'primary', 'confirmed', '2024-02-27 18:00:00', '2024-03-01 18:00:00'),
    (45647, 58150, 'primary', 'confirmed', '2024-02-29 03:00:00', '2024-03-04 09:00:00'),
    (48410, 55534, 'primary', 'confirmed', '2024-03-01 18:00:00', '2024-03-04 09:00:00'),
    (50181, 58785, 'primary', 'confirmed', '2024-02-29 21:00:00', '2024-03-01 09:00:00'),
    (50181, 56547, 'primary', 'proposed', '2024-03-01 00:00:00', '2024-03-01 09:00:00'),
    (50181, 56547, 'secondary', 'confirmed', '2024-02-26 09:00:00', '2024-03-04 09:00:00'),
    (50181, 58011, 'primary', 'confirmed', '2024-02-26 09:00:00', '2024-02-29 21:00:00'),
    (45647, 59673, 'primary', 'cancelled', '2024-02-26 09:00:00', '2024-02-27 09:00:00'),
    (45647, 59673, 'primary', 'confirmed', '2024-02-27 09:00:00', '2024-02-29 03:00:00');
  INSERT INTO trainings (engineer_id, course, completed_on) VALUES
    (57132, 'Accessibility basics', '2023-05-30'),
    (58150, 'Card data handling', '2023-08-08'),
    (55422, 'Secure coding', '2023-05-02'),
    (58785, 'Cluster administration', '2023-12-28'),
    (55534, 'Secure coding', '2023-09-19');
  INSERT INTO pipelines (id, service_id, name, environment, status, frozen_until) VALUES
    (70751, 32652, 'ledger-export', 'production', 'active', NULL),
    (70879, 30301, 'search-ranker', 'production', 'active', NULL),
    (71182, 30984, 'notifier-email', 'production', 'active', NULL),
    (71733, 30301, 'search-prod-mirror', 'staging', 'active', NULL),
    (71907, 33651, 'media-edge', 'production', 'active', NULL),
    (72290, 32652, 'ledger-batch', 'production', 'retired', NULL),
    (72694, 30301, 'search-indexer', 'production', 'active', NULL),
    (72730, 30984, 'notifier-pager', 'production', 'retired', NULL),
    (73102, 29470, 'checkout-vm', 'production', 'retired', NULL),
    (73557, 30301, 'search-query', 'production', 'active', NULL),
    (73971, 32652, 'ledger-qa', 'staging', 'active', NULL),
    (74068, 29470, 'checkout-preprod', 'staging', 'active', NULL),
    (74428, 29470, 'checkout-us', 'production', 'active', NULL),
    (74824, 30984, 'notifier-sandbox', 'staging', 'active', NULL),
    (75038, 32652, 'ledger-core', 'production', 'active', NULL),
    (75275, 33651, 'media-origin', 'production', 'active', NULL),
    (75742, 29470, 'checkout-eu', 'production', 'active', NULL),
    (75996, 33651, 'media-preview', 'staging', 'active', NULL),
    (76328, 30984, 'notifier-push', 'production', 'active', NULL);
  INSERT INTO service_teams (service_id, team_id, role, effective_from) VALUES
    (32652, 50181, 'owner', '2024-03-19 09:00:00'),
    (30301, 48410, 'owner', '2024-02-19 09:00:00'),
    (29470, 50181, 'owner', '2022-05-19 09:00:00'),
    (33651, 50181, 'owner', '2023-11-20 09:00:00'),
    (30301, 50181, 'owner', '2023-01-23 09:00:00'),
    (33651, 45647, 'contributor', '2024-01-29 09:00:00'),
    (29470, 48410, 'contributor', '2024-01-01 09:00:00'),
    (32652, 48410, 'contributor', '2022-08-01 09:00:00'),
    (33651, 48410, 'owner', '2023-03-27 09:00:00'),
    (30984, 45647, 'owner', '2022-09-26 09:00:00'),
    (30984, 50181, 'owner', '2024-03-04 09:00:00'),
    (29470, 45647, 'owner', '2023-08-21 09:00:00'),
    (30301, 45647, 'contributor', '2024-02-22 09:00:00'),
    (30984, 48410, 'owner', '2023-07-03 09:00:00'),
    (32652, 45647, 'owner', '2022-10-24 09:00:00');
  INSERT INTO runbooks (service_id, title, reviewed_on) VALUES
    (30984, 'Adding a template', '2023-10-16'),
    (29470, 'Switching card processor', '2023-11-06'),
    (33651, 'Warming the cache', '2024-01-23'),
    (32652, 'Month-end close', '2023-11-27'),
    (30301, 'Rebuilding the index', '2024-01-10');
  INSERT INTO monitors (id, service_id, policy_id, metric, threshold, enabled) VALUES
    (62361, 30984, 18305, 'queue depth', 3150, 1),
    (63865, 32652, 20453, 'unposted entries', 1260, 1),
    (65703, 33651, 18305, 'errors per minute', 74, 1),
    (66646, 30301, 18305, 'p95 latency in ms', 460, 1),
    (67746, 29470, 20453, 'p99 latency in ms', 840, 1);
  INSERT INTO severity_bands (policy_id, severity, min_percent, freeze_hours) VALUES
    (20453, 'SEV3', 105, 5),
    (18305, 'SEV3', 110, 4),
    (18305, 'SEV2', 195, 6),
    (20453, 'SEV1', 280, 14),
    (18305, 'SEV1', 385, 11),
    (20453, 'SEV2', 150, 9);
  INSERT INTO alerts (id, code, monitor_id, fired_at, observed, status) VALUES
    (37686, 'ALR-4MX9', 66646, '2024-02-27 23:38:00', 1495, 'firing'),
    (37842, 'ALR-9HF4', 62361, '2024-03-01 22:54:00', 13482, 'firing'),
    (39486, 'ALR-7KQ8', 67746, '2024-02-07 04:21:00', 917, 'resolved'),
    (40167, 'ALR-8TD5', 63865, '2024-02-29 03:00:00', 1890, 'firing'),
    (41144, 'ALR-7KQ2', 67746, '2024-02-27 02:47:00', 2731, 'firing'),
    (42150, 'ALR-3WB6', 65703, '2024-03-01 01:12:00', 143, 'firing');
  INSERT INTO dashboards (monitor_id, title) VALUES
    (66646, 'Query performance'),
    (63865, 'Finance operations'),
    (67746, 'Purchase funnel'),
    (65703, 'Edge traffic'),
    (62361, 'Message delivery');
  INSERT INTO incidents (alert_id, engineer_id, severity, title) VALUES
    (39486, 59673, 'SEV3', 'Slow checkout during a database backup');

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
      title: {type: string, free: true, filled: true}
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
        args: {monitor_id: 67746}
        reasoning: Get the service, the policy and the threshold.
      - tool: list_service_teams
        args: {service_id: 29470}
        reasoning: Tell the owner at the time from past owners, future owners and contributors.
      - tool: list_shifts
        args: {team_id: 45647}
        computed:
          team_id: |-
            SELECT step3.team_id FROM step3, step1 WHERE step3.role = 'owner' AND step3.effective_from <= step1.fired_at ORDER BY step3.effective_from DESC LIMIT 1
        reasoning: Read the rota of the team that owned the service when the alert fired.
      - tool: get_engineer
        args: {engineer_id: 55422}
        computed:
          engineer_id: |-
            SELECT step4.engineer_id FROM step4, step1 WHERE step4.level = 'primary' AND step4.status = 'confirmed' AND step4.starts_at <= step1.fired_at AND step1.fired_at < step4.ends_at
        reasoning: Get the handle of the confirmed primary at that moment.
      - tool: list_severity_bands
        args: {policy_id: 20453}
        reasoning: The bands give the severity and the length of the freeze.
      - tool: open_incident
        args:
          alert_id: 41144
          engineer_id: 55422
          severity: SEV1
          title: Night alert over threshold
        computed:
          engineer_id: |-
            SELECT step4.engineer_id FROM step4, step1 WHERE step4.level = 'primary' AND step4.status = 'confirmed' AND step4.starts_at <= step1.fired_at AND step1.fired_at < step4.ends_at
          severity: |-
            SELECT step6.severity FROM step6, step1, step2 WHERE step6.min_percent * step2.threshold <= step1.observed * 100 ORDER BY step6.min_percent DESC LIMIT 1
        reasoning: Open the incident at the highest band reached.
      - {tool: list_pipelines, args: {service_id: 29470}, reasoning: Find the service's pipelines.}
      - tool: freeze_pipeline
        args: {pipeline_id: 75742, until: "2024-02-27 16:47:00"}
        computed:
          pipeline_id: |-
            SELECT pipeline_id FROM (SELECT pipeline_id FROM step8 WHERE environment = 'production' AND status = 'active')
          until: |-
            SELECT datetime(julianday(step1.fired_at) + step6.freeze_hours / 24.0) FROM step6, step1, step2 WHERE step6.min_percent * step2.threshold <= step1.observed * 100 ORDER BY step6.min_percent DESC LIMIT 1
        reasoning: Freeze only the active production pipelines, counting from the firing time.
      - tool: freeze_pipeline
        args: {pipeline_id: 74428, until: "2024-02-27 16:47:00"}
        computed:
          pipeline_id: |-
            SELECT pipeline_id FROM (SELECT pipeline_id FROM step8 WHERE environment = 'production' AND status = 'active')
          until: |-
            SELECT datetime(julianday(step1.fired_at) + step6.freeze_hours / 24.0) FROM step6, step1, step2 WHERE step6.min_percent * step2.threshold <= step1.observed * 100 ORDER BY step6.min_percent DESC LIMIT 1
        reasoning: Freeze only the active production pipelines, counting from the firing time.
      - {tool: submit, args: {answer: mferreira}}
  - type: recovery
    note: Tries list_runbooks before list_service_teams.
    score: 0.99
    steps:
      - tool: find_alert
        args: {code: ALR-7KQ2}
        reasoning: Get the monitor, the firing time and the observed value.
      - tool: get_monitor
        args: {monitor_id: 67746}
        reasoning: Get the service, the policy and the threshold.
      - {tool: list_runbooks, args: {service_id: 29470}}
      - tool: list_service_teams
        args: {service_id: 29470}
        reasoning: Tell the owner at the time from past owners, future owners and contributors.
      - tool: list_shifts
        args: {team_id: 45647}
        reasoning: Read the rota of the team that owned the service when the alert fired.
      - tool: get_engineer
        args: {engineer_id: 55422}
        reasoning: Get the handle of the confirmed primary at that moment.
      - tool: list_severity_bands
        args: {policy_id: 20453}
        reasoning: The bands give the severity and the length of the freeze.
      - tool: open_incident
        args:
          alert_id: 41144
          engineer_id: 55422
          severity: SEV1
          title: Night alert over threshold
        reasoning: Open the incident at the highest band reached.
      - {tool: list_pipelines, args: {service_id: 29470}, reasoning: Find the service's pipelines.}
      - tool: freeze_pipeline
        args: {pipeline_id: 75742, until: "2024-02-27 16:47:00"}
        reasoning: Freeze only the active production pipelines, counting from the firing time.
      - tool: freeze_pipeline
        args: {pipeline_id: 74428, until: "2024-02-27 16:47:00"}
        reasoning: Freeze only the active production pipelines, counting from the firing time.
      - {tool: submit, args: {answer: mferreira}}
  - type: instructive
    note: Stops before freeze_pipeline.
    score: 0.3
    steps:
      - {tool: find_alert, args: {code: ALR-7KQ2}}
      - {tool: get_monitor, args: {monitor_id: 67746}}
      - {tool: list_service_teams, args: {service_id: 29470}}
      - {tool: list_shifts, args: {team_id: 45647}}
      - {tool: get_engineer, args: {engineer_id: 55422}}
      - {tool: list_severity_bands, args: {policy_id: 20453}}
      - tool: open_incident
        args:
          alert_id: 41144
          engineer_id: 55422
          severity: SEV1
          title: Night alert over threshold
      - {tool: list_pipelines, args: {service_id: 29470}}
      - {tool: freeze_pipeline, args: {pipeline_id: 75742, until: "2024-02-27 16:47:00"}}
      - {tool: submit, args: {answer: mferreira}}

rubric:
  - id: incident_opened
    check: state
    weight: 0.3
    sql: |-
      SELECT alert_id, engineer_id, severity FROM incidents WHERE alert_id = 41144
    expect: [[41144, 55422, SEV1]]
  - id: deploys_frozen
    check: state
    weight: 0.3
    sql: |-
      SELECT id, frozen_until FROM pipelines WHERE service_id = 29470 AND frozen_until IS NOT NULL ORDER BY id
    expect: [[74428, "2024-02-27 16:47:00"], [75742, "2024-02-27 16:47:00"]]
  - id: right_answer
    check: answer
    weight: 0.3
    expect: mferreira
    after_writes: true
    rests_on: [mferreira]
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
