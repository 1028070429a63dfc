# yaml-language-server: $schema=.workflow-blueprint.schema.json
type: blueprint
format: 2
kind: workflow
family: escalate-night-alert-9e93d8
complexity: hard

provenance:
  scenario: >-
    an alert fired at night: find the owning team's on-call engineer, open an incident and freeze
    deploys
  model: model-written
  prompt_version: d9ab5d73

name: escalate-night-alert
title: Open an incident for a night alert and freeze deploys
domain: software
tags: [on-call, incident, deploys]

seed_sql: |-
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
  INSERT INTO teams VALUES (101, 'Payments'), (102, 'Discovery'), (103, 'Platform');
  INSERT INTO engineers VALUES (201, 'Maya Chen', 'mchen', 1), (202, 'Tunde Okafor', 'tokafor', 1), (203, 'Ilse Brandt', 'ibrandt', 1), (204, 'Rafael Souza', 'rafa.s', 1), (205, 'Maya Chen', 'maya.c', 1), (206, 'Priya Nair', 'pnair', 1), (207, 'Jonas Lind', 'jlind', 1), (208, 'Samira Aziz', 'saziz', 1), (209, 'Owen Pryce', 'opryce', 1);
  INSERT INTO services VALUES (301, 'checkout-api'), (302, 'search-api'), (303, 'ledger'), (304, 'media-proxy'), (305, 'notifier');
  INSERT INTO policies VALUES (401, 'Revenue critical'), (402, 'Standard');
  INSERT INTO monitors VALUES (501, 301, 401, 'p99 latency in ms', 840, 1), (502, 302, 402, 'p95 latency in ms', 460, 1), (503, 303, 401, 'unposted entries', 1260, 1), (504, 304, 402, 'errors per minute', 74, 1), (505, 305, 402, 'queue depth', 3150, 1);
  INSERT INTO alerts VALUES (601, 'ALR-7KQ2', 501, '2025-03-11 02:47:00', 2731, 'firing'), (602, 'ALR-4MX9', 502, '2025-03-11 23:38:00', 1495, 'firing'), (603, 'ALR-8TD5', 503, '2025-03-13 03:00:00', 1890, 'firing'), (604, 'ALR-3WB6', 504, '2025-03-14 01:12:00', 143, 'firing'), (605, 'ALR-9HF4', 505, '2025-03-14 22:54:00', 13482, 'firing'), (606, 'ALR-7KQ8', 501, '2025-02-19 04:21:00', 917, 'resolved');
  INSERT INTO pipelines VALUES (701, 301, 'checkout-eu', 'production', 'active', NULL), (702, 301, 'checkout-us', 'production', 'active', NULL), (703, 301, 'checkout-preprod', 'staging', 'active', NULL), (704, 301, 'checkout-vm', 'production', 'retired', NULL), (705, 302, 'search-prod-mirror', 'staging', 'active', NULL), (706, 302, 'search-query', 'production', 'active', NULL), (707, 302, 'search-indexer', 'production', 'active', NULL), (708, 302, 'search-ranker', 'production', 'active', NULL), (709, 303, 'ledger-batch', 'production', 'retired', NULL), (710, 303, 'ledger-core', 'production', 'active', NULL), (711, 303, 'ledger-qa', 'staging', 'active', NULL), (712, 303, 'ledger-export', 'production', 'active', NULL), (713, 304, 'media-edge', 'production', 'active', NULL), (714, 304, 'media-origin', 'production', 'active', NULL), (715, 304, 'media-preview', 'staging', 'active', NULL), (716, 305, 'notifier-pager', 'production', 'retired', NULL), (717, 305, 'notifier-email', 'production', 'active', NULL), (718, 305, 'notifier-push', 'production', 'active', NULL), (719, 305, 'notifier-sandbox', 'staging', 'active', NULL);
  INSERT INTO severity_bands VALUES (401, 'SEV3', 105, 5), (401, 'SEV2', 150, 9), (401, 'SEV1', 280, 14), (402, 'SEV3', 110, 4), (402, 'SEV2', 195, 6), (402, 'SEV1', 385, 11);
  INSERT INTO service_teams VALUES (301, 103, 'owner', '2023-06-01 09:00:00'), (301, 101, 'owner', '2024-09-02 09:00:00'), (301, 102, 'contributor', '2025-01-13 09:00:00'), (302, 103, 'owner', '2024-02-05 09:00:00'), (302, 102, 'owner', '2025-03-03 09:00:00'), (302, 101, 'contributor', '2025-03-06 09:00:00'), (303, 102, 'contributor', '2023-08-14 09:00:00'), (303, 101, 'owner', '2023-11-06 09:00:00'), (303, 103, 'owner', '2025-04-01 09:00:00'), (304, 102, 'owner', '2024-04-08 09:00:00'), (304, 103, 'owner', '2024-12-02 09:00:00'), (304, 101, 'contributor', '2025-02-10 09:00:00'), (305, 101, 'owner', '2023-10-09 09:00:00'), (305, 102, 'owner', '2024-07-15 09:00:00'), (305, 103, 'owner', '2025-03-17 09:00:00');
  INSERT INTO shifts VALUES (101, 202, 'primary', 'cancelled', '2025-03-10 09:00:00', '2025-03-11 09:00:00'), (101, 201, 'primary', 'confirmed', '2025-03-10 09:00:00', '2025-03-11 09:00:00'), (101, 203, 'secondary', 'confirmed', '2025-03-10 09:00:00', '2025-03-13 03:00:00'), (101, 202, 'primary', 'confirmed', '2025-03-11 09:00:00', '2025-03-13 03:00:00'), (101, 203, 'primary', 'confirmed', '2025-03-13 03:00:00', '2025-03-17 09:00:00'), (101, 201, 'secondary', 'confirmed', '2025-03-13 03:00:00', '2025-03-17 09:00:00'), (102, 206, 'secondary', 'confirmed', '2025-03-10 09:00:00', '2025-03-14 18:00:00'), (102, 205, 'primary', 'confirmed', '2025-03-10 09:00:00', '2025-03-11 18:00:00'), (102, 204, 'primary', 'confirmed', '2025-03-11 18:00:00', '2025-03-14 18:00:00'), (102, 206, 'primary', 'cancelled', '2025-03-14 18:00:00', '2025-03-17 09:00:00'), (102, 205, 'primary', 'confirmed', '2025-03-14 18:00:00', '2025-03-17 09:00:00'), (102, 204, 'secondary', 'confirmed', '2025-03-14 18:00:00', '2025-03-17 09:00:00'), (103, 209, 'secondary', 'confirmed', '2025-03-10 09:00:00', '2025-03-17 09:00:00'), (103, 207, 'primary', 'confirmed', '2025-03-10 09:00:00', '2025-03-13 21:00:00'), (103, 208, 'primary', 'confirmed', '2025-03-13 21:00:00', '2025-03-14 09:00:00'), (103, 209, 'primary', 'proposed', '2025-03-14 00:00:00', '2025-03-14 09:00:00'), (103, 207, 'primary', 'confirmed', '2025-03-14 09:00:00', '2025-03-17 09:00:00');
  INSERT INTO incidents VALUES (606, 202, 'SEV3', 'Slow checkout during a database backup');
  INSERT INTO runbooks VALUES (301, 'Switching card processor', '2024-11-18'), (302, 'Rebuilding the index', '2025-01-22'), (303, 'Month-end close', '2024-12-09'), (304, 'Warming the cache', '2025-02-04'), (305, 'Adding a template', '2024-10-28');
  INSERT INTO team_meetings VALUES (101, 'Sprint planning', 'Monday'), (102, 'Relevance review', 'Wednesday'), (103, 'Capacity review', 'Thursday');
  INSERT INTO trainings VALUES (201, 'Secure coding', '2024-05-14'), (203, 'Card data handling', '2024-08-20'), (204, 'Accessibility basics', '2024-06-11'), (205, 'Secure coding', '2024-10-01'), (208, 'Cluster administration', '2025-01-09');
  INSERT INTO dashboards VALUES (501, 'Purchase funnel'), (502, 'Query performance'), (503, 'Finance operations'), (504, 'Edge traffic'), (505, 'Message delivery');
  INSERT INTO licences VALUES ('Code editor', '2025-09-30'), ('Design suite', '2025-11-15');
  INSERT INTO certificates VALUES ('shop.example.com', '2025-08-21'), ('docs.example.com', '2025-10-07');
  INSERT INTO base_images VALUES ('python-slim', '2025-02-24'), ('node-lts', '2025-02-26');

tools:
  - name: find_alert
    description: Find an alert by its code, with its firing time and observed value.
    params:
      - {name: code, type: string}
    sql: |-
      SELECT id AS alert_id, monitor_id, fired_at, observed, status FROM alerts WHERE code = :code
  - name: get_monitor
    description: Show a monitor's service, severity policy, metric and threshold.
    params:
      - {name: monitor_id, type: integer}
    sql: |-
      SELECT service_id, policy_id, metric, threshold FROM monitors WHERE id = :monitor_id
  - name: list_service_teams
    description: List the teams assigned to a service, with each role and its start.
    params:
      - {name: service_id, type: integer}
    sql: |-
      SELECT team_id, role, effective_from FROM service_teams WHERE service_id = :service_id ORDER BY effective_from
  - name: list_shifts
    description: List a team's on-call shifts, with their level, status and times.
    params:
      - {name: team_id, type: integer}
    sql: |-
      SELECT engineer_id, level, status, starts_at, ends_at FROM shifts WHERE team_id = :team_id ORDER BY starts_at, level, status
  - name: get_engineer
    description: Show the full name and the chat handle of an engineer.
    params:
      - {name: engineer_id, type: integer}
    sql: |-
      SELECT name, handle FROM engineers WHERE id = :engineer_id
  - name: list_severity_bands
    description: List a policy's severity bands, with minimum percent and freeze hours.
    params:
      - {name: policy_id, type: integer}
    sql: |-
      SELECT severity, min_percent, freeze_hours FROM severity_bands WHERE policy_id = :policy_id ORDER BY min_percent
  - name: open_incident
    description: Open an incident for an alert and assign it to an engineer.
    params:
      - {name: alert_id, type: integer}
      - {name: engineer_id, type: integer}
      - {name: severity, type: string, enum: [SEV1, SEV2, SEV3]}
      - {name: title, type: string, free: true}
    sql: |-
      INSERT INTO incidents (alert_id, engineer_id, severity, title) VALUES (:alert_id, :engineer_id, :severity, :title)
  - name: list_pipelines
    description: List a service's deploy pipelines, with their environment and status.
    params:
      - {name: service_id, type: integer}
    sql: |-
      SELECT id AS pipeline_id, name, environment, status FROM pipelines WHERE service_id = :service_id ORDER BY name
  - name: freeze_pipeline
    description: Freeze a pipeline's deploys until a given time, once an incident is open.
    params:
      - {name: pipeline_id, type: integer}
      - {name: until, type: string, description: "YYYY-MM-DD HH:MM:SS, in UTC"}
    sql: |-
      UPDATE pipelines SET frozen_until = datetime(:until) WHERE id = :pipeline_id
    depends_on: [open_incident]

distractors:
  - name: list_runbooks
    description: List a service's runbooks, with the day each was last reviewed.
    params:
      - {name: service_id, type: integer}
    sql: |-
      SELECT title, reviewed_on FROM runbooks WHERE service_id = :service_id ORDER BY title
  - name: list_team_meetings
    description: List a team's recurring meetings, with their topic and weekday.
    params:
      - {name: team_id, type: integer}
    sql: |-
      SELECT topic, weekday FROM team_meetings WHERE team_id = :team_id ORDER BY topic
  - name: list_trainings
    description: List the courses that an engineer has completed, with their dates.
    params:
      - {name: engineer_id, type: integer}
    sql: |-
      SELECT course, completed_on FROM trainings WHERE engineer_id = :engineer_id ORDER BY completed_on
  - name: list_dashboards
    description: List the titles of the dashboards on which a monitor is shown.
    params:
      - {name: monitor_id, type: integer}
    sql: |-
      SELECT title FROM dashboards WHERE monitor_id = :monitor_id ORDER BY title
  - name: dismiss_alert
    description: Dismiss an alert by its code, marking it as a false positive.
    params:
      - {name: code, type: string}
    sql: |-
      UPDATE alerts SET status = 'dismissed' WHERE code = :code
  - name: disable_monitor
    description: Switch off a monitor so that it raises no further alerts.
    params:
      - {name: monitor_id, type: integer}
    sql: |-
      UPDATE monitors SET enabled = 0 WHERE id = :monitor_id
  - name: deactivate_engineer
    description: Deactivate an engineer's account for the internal systems.
    params:
      - {name: engineer_id, type: integer}
    sql: |-
      UPDATE engineers SET active = 0 WHERE id = :engineer_id
  - name: list_licences
    description: List the company's software licences, with their renewal dates.
    sql: |-
      SELECT product, renews_on FROM licences ORDER BY product
  - name: list_certificates
    description: List the TLS certificates, with their hostname and expiry date.
    sql: |-
      SELECT hostname, expires_on FROM certificates ORDER BY hostname
  - name: list_base_images
    description: List the container base images, with the day each was built.
    sql: |-
      SELECT image, built_on FROM base_images ORDER BY image

cases_sql: |-
  SELECT a.code AS alert_code, a.id AS alert_id, m.service_id AS service_id, e.id AS engineer_id, e.handle AS handle, b.severity AS severity, datetime(a.fired_at, '+' || b.freeze_hours || ' hours') AS freeze_until FROM alerts a JOIN monitors m ON m.id = a.monitor_id JOIN service_teams o ON o.service_id = m.service_id AND o.role = 'owner' AND o.effective_from = (SELECT MAX(x.effective_from) FROM service_teams x WHERE x.service_id = m.service_id AND x.role = 'owner' AND x.effective_from <= a.fired_at) JOIN shifts s ON s.team_id = o.team_id AND s.level = 'primary' AND s.status = 'confirmed' AND s.starts_at <= a.fired_at AND a.fired_at < s.ends_at JOIN engineers e ON e.id = s.engineer_id JOIN severity_bands b ON b.policy_id = m.policy_id AND b.min_percent = (SELECT MAX(y.min_percent) FROM severity_bands y WHERE y.policy_id = m.policy_id AND y.min_percent * m.threshold <= a.observed * 100) WHERE a.status = 'firing' ORDER BY a.fired_at

request: |-
  Alert {alert_code} fired tonight and nobody has picked it up. Please open an incident for it, assigned to the on-call engineer of the team that owned the service when it fired. Services change hands, so go by the latest owner assignment that had taken effect by then. I want whoever had the confirmed primary shift at the moment it fired; right at a handover, that's the incoming engineer.

  For the severity, take the observed value as a percentage of the monitor's threshold, unrounded, and use the band in the monitor's policy with the highest minimum that it meets or exceeds.

  Once the incident is open, freeze every active production pipeline of that service until the firing time plus that band's freeze hours. All times are UTC. Then send me just the engineer's chat handle, and I'll ping them myself.

steps:
  - tool: find_alert
    args:
      - {name: code, source: slot, value: alert_code}
    reasoning: Get the monitor, the firing time and the observed value.
  - tool: get_monitor
    args:
      - {name: monitor_id, source: cell, value: step1.monitor_id}
    reasoning: Get the service, the policy and the threshold.
  - tool: list_service_teams
    args:
      - {name: service_id, source: cell, value: step2.service_id}
    reasoning: Tell the owner at the time from past owners, future owners and contributors.
  - tool: list_shifts
    args:
      - name: team_id
        source: query
        value: >-
          SELECT step3.team_id FROM step3, step1 WHERE step3.role = 'owner' AND step3.effective_from
          <= step1.fired_at ORDER BY step3.effective_from DESC LIMIT 1
    reasoning: Read the rota of the team that owned the service when the alert fired.
  - tool: get_engineer
    args:
      - name: engineer_id
        source: query
        value: >-
          SELECT step4.engineer_id FROM step4, step1 WHERE step4.level = 'primary' AND step4.status
          = 'confirmed' AND step4.starts_at <= step1.fired_at AND step1.fired_at < step4.ends_at
    reasoning: Get the handle of the confirmed primary at that moment.
  - tool: list_severity_bands
    args:
      - {name: policy_id, source: cell, value: step2.policy_id}
    reasoning: The bands give the severity and the length of the freeze.
  - tool: open_incident
    args:
      - {name: alert_id, source: cell, value: step1.alert_id}
      - name: engineer_id
        source: query
        value: >-
          SELECT step4.engineer_id FROM step4, step1 WHERE step4.level = 'primary' AND step4.status
          = 'confirmed' AND step4.starts_at <= step1.fired_at AND step1.fired_at < step4.ends_at
      - name: severity
        source: query
        value: >-
          SELECT step6.severity FROM step6, step1, step2 WHERE step6.min_percent * step2.threshold
          <= step1.observed * 100 ORDER BY step6.min_percent DESC LIMIT 1
      - {name: title, source: literal, value: Night alert over threshold}
    reasoning: Open the incident at the highest band reached.
  - tool: list_pipelines
    args:
      - {name: service_id, source: cell, value: step2.service_id}
    reasoning: Find the service's pipelines.
  - tool: freeze_pipeline
    for_each: SELECT pipeline_id FROM step8 WHERE environment = 'production' AND status = 'active'
    args:
      - {name: pipeline_id, source: item, value: pipeline_id}
      - name: until
        source: query
        value: >-
          SELECT datetime(julianday(step1.fired_at) + step6.freeze_hours / 24.0) FROM step6, step1,
          step2 WHERE step6.min_percent * step2.threshold <= step1.observed * 100 ORDER BY
          step6.min_percent DESC LIMIT 1
    reasoning: Freeze only the active production pipelines, counting from the firing time.

goals:
  - id: incident_opened
    sql: |-
      SELECT alert_id, engineer_id, severity FROM incidents WHERE alert_id = :alert_id
    expect_sql: |-
      SELECT :alert_id, :engineer_id, :severity
  - id: deploys_frozen
    sql: |-
      SELECT id, frozen_until FROM pipelines WHERE service_id = :service_id AND frozen_until IS NOT NULL ORDER BY id
    expect_sql: |-
      SELECT id, :freeze_until FROM pipelines WHERE service_id = :service_id AND environment = 'production' AND status = 'active' ORDER BY id

answer:
  source: cell
  value: step5.handle
  expect_sql: |-
    SELECT :handle

vary:
  people: [engineers.name]
  dates: weeks
  shuffle:
    - teams
    - engineers
    - services
    - policies
    - monitors
    - alerts
    - pipelines
    - severity_bands
    - service_teams
    - shifts
    - runbooks
    - team_meetings
    - trainings
    - dashboards
    - licences
    - certificates
    - base_images
