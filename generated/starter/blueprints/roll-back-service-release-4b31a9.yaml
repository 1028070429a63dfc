# yaml-language-server: $schema=.workflow-blueprint.schema.json
type: blueprint
format: 2
kind: workflow
family: roll-back-service-release-4b31a9
complexity: medium

provenance:
  scenario: roll a service back to its last healthy release
  model: model-written
  prompt_version: fabd0571

name: roll-back-service-release
title: Roll a service back to its last healthy release
domain: software
tags: [deployment, rollback]

seed_sql: |-
  CREATE TABLE services (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, team TEXT NOT NULL, archived INTEGER NOT NULL);
  CREATE TABLE releases (id INTEGER PRIMARY KEY, service_id INTEGER NOT NULL REFERENCES services (id), version TEXT NOT NULL, status TEXT NOT NULL);
  CREATE TABLE deployments (id INTEGER PRIMARY KEY, service_id INTEGER NOT NULL REFERENCES services (id), environment TEXT NOT NULL, current_release_id INTEGER NOT NULL REFERENCES releases (id), replicas INTEGER NOT NULL);
  CREATE TABLE rollouts (id INTEGER PRIMARY KEY, deployment_id INTEGER NOT NULL REFERENCES deployments (id), release_id INTEGER NOT NULL REFERENCES releases (id), rolled_out_on TEXT NOT NULL, health TEXT NOT NULL);
  CREATE TABLE service_notes (service_id INTEGER NOT NULL REFERENCES services (id), body TEXT NOT NULL);
  CREATE TABLE repositories (id INTEGER PRIMARY KEY, path TEXT NOT NULL, name TEXT NOT NULL, language TEXT NOT NULL);
  CREATE TABLE feature_flags (service_id INTEGER NOT NULL REFERENCES services (id), flag TEXT NOT NULL, enabled INTEGER NOT NULL);
  CREATE TABLE alert_rules (service_id INTEGER NOT NULL REFERENCES services (id), metric TEXT NOT NULL, threshold REAL NOT NULL);
  CREATE TABLE config_changes (deployment_id INTEGER NOT NULL REFERENCES deployments (id), setting TEXT NOT NULL, changed_on TEXT NOT NULL, author TEXT NOT NULL);
  CREATE TABLE on_call_shifts (engineer TEXT NOT NULL, starts_on TEXT NOT NULL, ends_on TEXT NOT NULL);
  CREATE TABLE build_runners (hostname TEXT NOT NULL, os TEXT NOT NULL, state TEXT NOT NULL);
  CREATE TABLE certificates (domain TEXT NOT NULL, expires_on TEXT NOT NULL);
  INSERT INTO services VALUES (101, 'checkout-api', 'Payments', 0), (102, 'checkout-api-legacy', 'Payments', 0), (103, 'search-indexer', 'Discovery', 0), (104, 'auth-gateway', 'Identity', 0), (105, 'invoice-worker', 'Billing', 0);
  INSERT INTO releases VALUES (201, 101, 'v4.11.2', 'available'), (202, 101, 'v4.12.0', 'available'), (203, 101, 'v4.12.1', 'revoked'), (204, 101, 'v4.13.0', 'available'), (205, 101, 'v4.13.1', 'available'), (206, 103, 'v2.7.4', 'available'), (207, 103, 'v2.8.0', 'available'), (208, 103, 'v2.8.3', 'available'), (209, 103, 'v2.9.0', 'available'), (210, 104, 'v7.3.1', 'available'), (211, 104, 'v7.3.5', 'available'), (212, 104, 'v7.4.0', 'revoked'), (213, 104, 'v7.4.1', 'revoked'), (214, 104, 'v7.5.0', 'available'), (215, 105, 'v1.18.6', 'available'), (216, 105, 'v1.19.0', 'available'), (217, 105, 'v1.19.2', 'available'), (218, 105, 'v1.20.0', 'available'), (219, 102, 'v3.9.8', 'available');
  INSERT INTO deployments VALUES (301, 101, 'production', 205, 9), (302, 101, 'staging', 205, 3), (303, 103, 'staging', 209, 3), (304, 103, 'production', 209, 6), (305, 104, 'production', 214, 8), (306, 104, 'staging', 214, 3), (307, 105, 'production', 217, 5), (308, 105, 'staging', 218, 3), (309, 102, 'production', 219, 4);
  INSERT INTO rollouts VALUES (401, 301, 201, '2025-04-08', 'healthy'), (402, 301, 202, '2025-04-23', 'healthy'), (403, 301, 203, '2025-05-07', 'healthy'), (404, 301, 204, '2025-05-21', 'degraded'), (405, 301, 205, '2025-06-04', 'failed'), (406, 302, 202, '2025-04-21', 'healthy'), (407, 302, 203, '2025-05-05', 'healthy'), (408, 302, 204, '2025-05-19', 'healthy'), (409, 302, 205, '2025-06-03', 'degraded'), (410, 303, 208, '2025-05-12', 'healthy'), (411, 303, 209, '2025-05-30', 'healthy'), (412, 304, 206, '2025-04-10', 'healthy'), (413, 304, 207, '2025-04-29', 'healthy'), (414, 304, 208, '2025-05-15', 'failed'), (415, 304, 209, '2025-06-02', 'degraded'), (416, 305, 210, '2025-03-18', 'healthy'), (417, 305, 211, '2025-04-02', 'healthy'), (418, 305, 212, '2025-04-24', 'healthy'), (419, 305, 213, '2025-05-13', 'healthy'), (420, 305, 214, '2025-06-05', 'failed'), (421, 306, 213, '2025-05-09', 'healthy'), (422, 306, 214, '2025-06-02', 'healthy'), (423, 307, 215, '2025-04-16', 'healthy'), (424, 307, 217, '2025-05-14', 'healthy'), (425, 308, 215, '2025-04-14', 'healthy'), (426, 308, 217, '2025-05-08', 'healthy'), (427, 308, 216, '2025-05-22', 'healthy'), (428, 308, 218, '2025-06-04', 'failed'), (429, 309, 219, '2025-02-11', 'healthy');
  INSERT INTO repositories VALUES (501, 'payments/checkout', 'checkout-api', 'Go'), (502, 'discovery/indexer', 'search-indexer', 'Java'), (503, 'identity/gateway', 'auth-gateway', 'Rust'), (504, 'billing/invoices', 'invoice-worker', 'Python');
  INSERT INTO feature_flags VALUES (101, 'saved_wallets', 1), (101, 'split_payments', 0), (103, 'synonym_expansion', 1), (104, 'passkey_login', 1), (105, 'compact_pdf', 0);
  INSERT INTO alert_rules VALUES (101, 'error_rate_percent', 1.5), (103, 'index_lag_seconds', 90), (104, 'p95_latency_ms', 650), (105, 'queue_depth', 2500);
  INSERT INTO config_changes VALUES (301, 'DB_POOL_SIZE', '2025-03-04', 'Marta Silva'), (302, 'LOG_LEVEL', '2025-03-11', 'Kenji Mori'), (304, 'BATCH_SIZE', '2025-02-25', 'Amara Obi'), (305, 'SESSION_TTL', '2025-03-06', 'Jonas Berg'), (308, 'RETRY_LIMIT', '2025-03-20', 'Priya Nair');
  INSERT INTO on_call_shifts VALUES ('Amara Obi', '2025-06-01', '2025-06-07'), ('Jonas Berg', '2025-06-08', '2025-06-14'), ('Marta Silva', '2025-06-15', '2025-06-21');
  INSERT INTO build_runners VALUES ('runner-ash', 'Debian', 'idle'), ('runner-birch', 'Ubuntu', 'busy'), ('runner-cedar', 'macOS', 'offline');
  INSERT INTO certificates VALUES ('api.example.com', '2025-11-17'), ('login.example.com', '2026-01-09'), ('shop.example.com', '2025-09-28');

tools:
  - name: find_service
    description: Find a service by its exact name.
    params:
      - {name: name, type: string}
    sql: |-
      SELECT id AS service_id, name, team FROM services WHERE name = :name
  - name: list_deployments
    description: List a service's deployments, one for each environment.
    params:
      - {name: service_id, type: integer}
    sql: |-
      SELECT id AS deployment_id, environment, current_release_id FROM deployments WHERE service_id = :service_id ORDER BY id
  - name: list_rollouts
    description: List a deployment's rollouts, with their date and health.
    params:
      - {name: deployment_id, type: integer}
    sql: |-
      SELECT release_id, rolled_out_on, health FROM rollouts WHERE deployment_id = :deployment_id ORDER BY rolled_out_on
  - name: list_releases
    description: List a service's releases, with their version and status.
    params:
      - {name: service_id, type: integer}
    sql: |-
      SELECT id AS release_id, version, status FROM releases WHERE service_id = :service_id ORDER BY id
  - name: roll_back_deployment
    description: Roll a deployment back to a given release of its service.
    params:
      - {name: deployment_id, type: integer}
      - {name: release_id, type: integer}
    sql: |-
      UPDATE deployments SET current_release_id = :release_id WHERE id = :deployment_id AND service_id = (SELECT service_id FROM releases WHERE id = :release_id)
  - name: post_service_note
    description: Post a note on a service's page for its team.
    params:
      - {name: service_id, type: integer}
      - {name: body, type: string, free: true}
    sql: |-
      INSERT INTO service_notes VALUES (:service_id, :body)

distractors:
  - name: find_repository
    description: Find a code repository by its exact name.
    params:
      - {name: name, type: string}
    sql: |-
      SELECT path, language FROM repositories WHERE name = :name ORDER BY path
  - name: list_feature_flags
    description: List a service's feature flags and whether each is on.
    params:
      - {name: service_id, type: integer}
    sql: |-
      SELECT flag, enabled FROM feature_flags WHERE service_id = :service_id ORDER BY flag
  - name: list_alert_rules
    description: List a service's alert rules, with their metric and threshold.
    params:
      - {name: service_id, type: integer}
    sql: |-
      SELECT metric, threshold FROM alert_rules WHERE service_id = :service_id ORDER BY metric
  - name: list_config_changes
    description: List a deployment's config changes, with their date and author.
    params:
      - {name: deployment_id, type: integer}
    sql: |-
      SELECT setting, changed_on, author FROM config_changes WHERE deployment_id = :deployment_id ORDER BY changed_on
  - name: stop_deployment
    description: Stop a deployment by scaling it down to zero replicas.
    params:
      - {name: deployment_id, type: integer}
    sql: |-
      UPDATE deployments SET replicas = 0 WHERE id = :deployment_id
  - name: delete_rollout_records
    description: Delete the records of a release's rollouts to a deployment.
    params:
      - {name: deployment_id, type: integer}
      - {name: release_id, type: integer}
    sql: |-
      DELETE FROM rollouts WHERE deployment_id = :deployment_id AND release_id = :release_id
  - name: archive_service
    description: Mark a service as archived in the service catalogue.
    params:
      - {name: service_id, type: integer}
    sql: |-
      UPDATE services SET archived = 1 WHERE id = :service_id
  - name: list_on_call_shifts
    description: List the on-call shifts, with their engineer and dates.
    sql: |-
      SELECT engineer, starts_on, ends_on FROM on_call_shifts ORDER BY starts_on
  - name: list_build_runners
    description: List the build runners, with their system and state.
    sql: |-
      SELECT hostname, os, state FROM build_runners ORDER BY hostname
  - name: list_certificates
    description: List the TLS certificates, with their domain and expiry date.
    sql: |-
      SELECT domain, expires_on FROM certificates ORDER BY domain

cases_sql: |-
  SELECT s.name AS service, d.environment, s.id AS service_id, d.id AS deployment_id, r.id AS target_release_id, r.version AS target_version FROM deployments d JOIN services s ON s.id = d.service_id JOIN rollouts o ON o.deployment_id = d.id JOIN releases r ON r.id = o.release_id WHERE o.rolled_out_on = (SELECT MAX(o2.rolled_out_on) FROM rollouts o2 JOIN releases r2 ON r2.id = o2.release_id WHERE o2.deployment_id = d.id AND o2.health = 'healthy' AND r2.status = 'available') AND r.id <> d.current_release_id ORDER BY d.id

request: >-
  {service} has been misbehaving in {environment} since its latest rollout. Please roll it back
  there to its last healthy release. I mean the one with the most recent healthy rollout in that
  environment, by date, counting only releases that are still available, as we can't run revoked
  ones. Tell me which version you put back, just the version as it is listed. A short note on the
  service's page would be nice, but isn't essential.

steps:
  - tool: find_service
    args:
      - {name: name, source: slot, value: service}
    reasoning: Look the service up by its name.
  - tool: list_deployments
    args:
      - {name: service_id, source: cell, value: step1.service_id}
    pick:
      where:
        - {name: environment, source: slot, value: environment}
    reasoning: Find its deployment in that environment.
  - tool: list_rollouts
    args:
      - {name: deployment_id, source: cell, value: step2.deployment_id}
    reasoning: See which rollouts were healthy there, and when.
  - tool: list_releases
    args:
      - {name: service_id, source: cell, value: step1.service_id}
    reasoning: See which releases are still available, and their versions.
  - tool: roll_back_deployment
    args:
      - {name: deployment_id, source: cell, value: step2.deployment_id}
      - name: release_id
        source: query
        value: >-
          SELECT step3.release_id FROM step3 JOIN step4 ON step4.release_id = step3.release_id WHERE
          step3.health = 'healthy' AND step4.status = 'available' ORDER BY step3.rolled_out_on DESC
          LIMIT 1
    reasoning: Go back to the available release with the most recent healthy rollout.
  - tool: post_service_note
    args:
      - {name: service_id, source: cell, value: step1.service_id}
      - {name: body, source: literal, value: Rolled back to the last healthy release.}
    optional: true
    reasoning: Let the team know.

goals:
  - id: rolled_back
    sql: |-
      SELECT current_release_id FROM deployments WHERE id = :deployment_id
    expect_sql: |-
      SELECT :target_release_id
  - id: noted
    sql: |-
      SELECT service_id FROM service_notes
    expect_sql: |-
      SELECT :service_id
    optional: true

answer:
  source: query
  value: >-
    SELECT step4.version FROM step3 JOIN step4 ON step4.release_id = step3.release_id WHERE
    step3.health = 'healthy' AND step4.status = 'available' ORDER BY step3.rolled_out_on DESC LIMIT
    1
  expect_sql: |-
    SELECT :target_version

vary:
  people: [config_changes.author, on_call_shifts.engineer]
  amounts: [alert_rules.threshold]
  dates: weeks
  shuffle:
    - services
    - releases
    - deployments
    - rollouts
    - repositories
    - feature_flags
    - alert_rules
    - config_changes
    - on_call_shifts
    - build_runners
    - certificates
