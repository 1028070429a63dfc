# yaml-language-server: $schema=.challenge.schema.json
format: 1
id: roll-back-service-release-4b31a9-s0-c2
family: roll-back-service-release-4b31a9
title: Roll a service back to its last healthy release
kind: workflow
domain: software
complexity: medium
tags: [deployment, rollback]

prompt: >-
  checkout-api has been misbehaving in staging since its latest rollout. Please roll it back there
  to its last healthy release. I mean the one with the most recent healthy rollout in that
  environment, by date, counting only releases that are still available, as we can't run revoked
  ones. Tell me which version you put back, just the version as it is listed. A short note on the
  service's page would be nice, but isn't essential.

seed_sql: |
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
  INSERT INTO services (id, name, team, archived) VALUES
    (34040, 'checkout-api', 'Payments', 0),
    (35166, 'checkout-api-legacy', 'Payments', 0),
    (36603, 'search-indexer', 'Discovery', 0),
    (37565, 'auth-gateway', 'Identity', 0),
    (38343, 'invoice-worker', 'Billing', 0);
  INSERT INTO repositories (id, path, name, language) VALUES
    (49488, 'payments/checkout', 'checkout-api', 'Go'),
    (50125, 'discovery/indexer', 'search-indexer', 'Java'),
    (52778, 'identity/gateway', 'auth-gateway', 'Rust'),
    (53633, 'billing/invoices', 'invoice-worker', 'Python');
  INSERT INTO on_call_shifts (engineer, starts_on, ends_on) VALUES
    ('Amara Obi', '2025-06-01', '2025-06-07'),
    ('Jonas Berg', '2025-06-08', '2025-06-14'),
    ('Marta Silva', '2025-06-15', '2025-06-21');
  INSERT INTO build_runners (hostname, os, state) VALUES
    ('runner-ash', 'Debian', 'idle'),
    ('runner-birch', 'Ubuntu', 'busy'),
    ('runner-cedar', 'macOS', 'offline');
  INSERT INTO certificates (domain, expires_on) VALUES
    ('api.example.com', '2025-11-17'),
    ('login.example.com', '2026-01-09'),
    ('shop.example.com', '2025-09-28');
  INSERT INTO releases (id, service_id, version, status) VALUES
    (42155, 34040, 'v4.11.2', 'available'),
    (42443, 34040, 'v4.12.0', 'available'),
    (42782, 34040, 'v4.12.1', 'revoked'),
    (43030, 34040, 'v4.13.0', 'available'),
    (43449, 34040, 'v4.13.1', 'available'),
    (43550, 36603, 'v2.7.4', 'available'),
    (44014, 36603, 'v2.8.0', 'available'),
    (44354, 36603, 'v2.8.3', 'available'),
    (44760, 36603, 'v2.9.0', 'available'),
    (44949, 37565, 'v7.3.1', 'available'),
    (45345, 37565, 'v7.3.5', 'available'),
    (45531, 37565, 'v7.4.0', 'revoked'),
    (45966, 37565, 'v7.4.1', 'revoked'),
    (46263, 37565, 'v7.5.0', 'available'),
    (46552, 38343, 'v1.18.6', 'available'),
    (46862, 38343, 'v1.19.0', 'available'),
    (47125, 38343, 'v1.19.2', 'available'),
    (47563, 38343, 'v1.20.0', 'available'),
    (47836, 35166, 'v3.9.8', 'available');
  INSERT INTO feature_flags (service_id, flag, enabled) VALUES
    (34040, 'saved_wallets', 1),
    (34040, 'split_payments', 0),
    (36603, 'synonym_expansion', 1),
    (37565, 'passkey_login', 1),
    (38343, 'compact_pdf', 0);
  INSERT INTO alert_rules (service_id, metric, threshold) VALUES
    (34040, 'error_rate_percent', 1.5),
    (36603, 'index_lag_seconds', 90.0),
    (37565, 'p95_latency_ms', 650.0),
    (38343, 'queue_depth', 2500.0);
  INSERT INTO deployments (id, service_id, environment, current_release_id, replicas) VALUES
    (19920, 34040, 'production', 43449, 9),
    (21027, 34040, 'staging', 43449, 3),
    (21535, 36603, 'staging', 44760, 3),
    (22119, 36603, 'production', 44760, 6),
    (22729, 37565, 'production', 46263, 8),
    (23318, 37565, 'staging', 46263, 3),
    (24243, 38343, 'production', 47125, 5),
    (24938, 38343, 'staging', 47563, 3),
    (25695, 35166, 'production', 47836, 4);
  INSERT INTO rollouts (id, deployment_id, release_id, rolled_out_on, health) VALUES
    (27205, 19920, 42155, '2025-04-08', 'healthy'),
    (27449, 19920, 42443, '2025-04-23', 'healthy'),
    (27593, 19920, 42782, '2025-05-07', 'healthy'),
    (27888, 19920, 43030, '2025-05-21', 'degraded'),
    (28149, 19920, 43449, '2025-06-04', 'failed'),
    (28281, 21027, 42443, '2025-04-21', 'healthy'),
    (28441, 21027, 42782, '2025-05-05', 'healthy'),
    (28629, 21027, 43030, '2025-05-19', 'healthy'),
    (28827, 21027, 43449, '2025-06-03', 'degraded'),
    (29044, 21535, 44354, '2025-05-12', 'healthy'),
    (29382, 21535, 44760, '2025-05-30', 'healthy'),
    (29579, 22119, 43550, '2025-04-10', 'healthy'),
    (29775, 22119, 44014, '2025-04-29', 'healthy'),
    (29876, 22119, 44354, '2025-05-15', 'failed'),
    (30113, 22119, 44760, '2025-06-02', 'degraded'),
    (30309, 22729, 44949, '2025-03-18', 'healthy'),
    (30569, 22729, 45345, '2025-04-02', 'healthy'),
    (30823, 22729, 45531, '2025-04-24', 'healthy'),
    (30926, 22729, 45966, '2025-05-13', 'healthy'),
    (31126, 22729, 46263, '2025-06-05', 'failed'),
    (31347, 23318, 45966, '2025-05-09', 'healthy'),
    (31667, 23318, 46263, '2025-06-02', 'healthy'),
    (31786, 24243, 46552, '2025-04-16', 'healthy'),
    (31946, 24243, 47125, '2025-05-14', 'healthy'),
    (32268, 24938, 46552, '2025-04-14', 'healthy'),
    (32367, 24938, 47125, '2025-05-08', 'healthy'),
    (32576, 24938, 46862, '2025-05-22', 'healthy'),
    (32877, 24938, 47563, '2025-06-04', 'failed'),
    (32998, 25695, 47836, '2025-02-11', 'healthy');
  INSERT INTO config_changes (deployment_id, setting, changed_on, author) VALUES
    (19920, 'DB_POOL_SIZE', '2025-03-04', 'Marta Silva'),
    (21027, 'LOG_LEVEL', '2025-03-11', 'Kenji Mori'),
    (22119, 'BATCH_SIZE', '2025-02-25', 'Amara Obi'),
    (22729, 'SESSION_TTL', '2025-03-06', 'Jonas Berg'),
    (24938, 'RETRY_LIMIT', '2025-03-20', 'Priya Nair');

tools:
  - name: list_rollouts
    description: List a deployment's rollouts, with their date and health.
    role: required
    params: {deployment_id: {type: integer}}
    sql: |-
      SELECT release_id, rolled_out_on, health FROM rollouts WHERE deployment_id = :deployment_id ORDER BY rolled_out_on
  - name: post_service_note
    description: Post a note on a service's page for its team.
    role: optional
    cost: 2
    params: {service_id: {type: integer}, body: {type: string, free: true}}
    sql: |-
      INSERT INTO service_notes VALUES (:service_id, :body)
  - name: list_releases
    description: List a service's releases, with their version and status.
    role: required
    params: {service_id: {type: integer}}
    sql: |-
      SELECT id AS release_id, version, status FROM releases WHERE service_id = :service_id ORDER BY id
  - name: list_alert_rules
    description: List a service's alert rules, with their metric and threshold.
    role: noise
    params: {service_id: {type: integer}}
    sql: |-
      SELECT metric, threshold FROM alert_rules WHERE service_id = :service_id ORDER BY metric
  - name: list_feature_flags
    description: List a service's feature flags and whether each is on.
    role: noise
    params: {service_id: {type: integer}}
    sql: |-
      SELECT flag, enabled FROM feature_flags WHERE service_id = :service_id ORDER BY flag
  - name: delete_rollout_records
    description: Delete the records of a release's rollouts to a deployment.
    role: noise
    cost: 2
    params: {deployment_id: {type: integer}, release_id: {type: integer}}
    sql: |-
      DELETE FROM rollouts WHERE deployment_id = :deployment_id AND release_id = :release_id
  - name: roll_back_deployment
    description: Roll a deployment back to a given release of its service.
    role: required
    cost: 2
    params: {deployment_id: {type: integer}, release_id: {type: integer}}
    sql: |-
      UPDATE deployments SET current_release_id = :release_id WHERE id = :deployment_id AND service_id = (SELECT service_id FROM releases WHERE id = :release_id)
  - name: find_service
    description: Find a service by its exact name.
    role: required
    params: {name: {type: string}}
    sql: |-
      SELECT id AS service_id, name, team FROM services WHERE name = :name
  - name: list_deployments
    description: List a service's deployments, one for each environment.
    role: required
    params: {service_id: {type: integer}}
    sql: |-
      SELECT id AS deployment_id, environment, current_release_id FROM deployments WHERE service_id = :service_id ORDER BY id

noise_ratio: 0.3
limits: {max_steps: 12, budget: 13}

paths:
  - type: optimal
    score: 1
    steps:
      - tool: find_service
        args: {name: checkout-api}
        reasoning: Look the service up by its name.
      - tool: list_deployments
        args: {service_id: 34040}
        pick: {where: {environment: staging}}
        reasoning: Find its deployment in that environment.
      - tool: list_rollouts
        args: {deployment_id: 21027}
        reasoning: See which rollouts were healthy there, and when.
      - tool: list_releases
        args: {service_id: 34040}
        reasoning: See which releases are still available, and their versions.
      - tool: roll_back_deployment
        args: {deployment_id: 21027, release_id: 43030}
        computed:
          release_id: |-
            SELECT step3.release_id FROM step3 JOIN step4 ON step4.release_id = step3.release_id WHERE step3.health = 'healthy' AND step4.status = 'available' ORDER BY step3.rolled_out_on DESC LIMIT 1
        reasoning: Go back to the available release with the most recent healthy rollout.
      - tool: post_service_note
        args: {service_id: 34040, body: Rolled back to the last healthy release.}
        reasoning: Let the team know.
      - tool: submit
        args: {answer: v4.13.0}
        computed:
          answer: |-
            SELECT step4.version FROM step3 JOIN step4 ON step4.release_id = step3.release_id WHERE step3.health = 'healthy' AND step4.status = 'available' ORDER BY step3.rolled_out_on DESC LIMIT 1
  - type: minimal
    score: 0.9
    steps:
      - {tool: find_service, args: {name: checkout-api}}
      - {tool: list_deployments, args: {service_id: 34040}, pick: {where: {environment: staging}}}
      - {tool: list_rollouts, args: {deployment_id: 21027}}
      - {tool: list_releases, args: {service_id: 34040}}
      - tool: roll_back_deployment
        args: {deployment_id: 21027, release_id: 43030}
        computed:
          release_id: |-
            SELECT step3.release_id FROM step3 JOIN step4 ON step4.release_id = step3.release_id WHERE step3.health = 'healthy' AND step4.status = 'available' ORDER BY step3.rolled_out_on DESC LIMIT 1
      - tool: submit
        args: {answer: v4.13.0}
        computed:
          answer: |-
            SELECT step4.version FROM step3 JOIN step4 ON step4.release_id = step3.release_id WHERE step3.health = 'healthy' AND step4.status = 'available' ORDER BY step3.rolled_out_on DESC LIMIT 1
  - type: recovery
    note: Tries list_alert_rules before list_deployments.
    score: 0.99
    steps:
      - tool: find_service
        args: {name: checkout-api}
        reasoning: Look the service up by its name.
      - {tool: list_alert_rules, args: {service_id: 34040}}
      - tool: list_deployments
        args: {service_id: 34040}
        pick: {where: {environment: staging}}
        reasoning: Find its deployment in that environment.
      - tool: list_rollouts
        args: {deployment_id: 21027}
        reasoning: See which rollouts were healthy there, and when.
      - tool: list_releases
        args: {service_id: 34040}
        reasoning: See which releases are still available, and their versions.
      - tool: roll_back_deployment
        args: {deployment_id: 21027, release_id: 43030}
        reasoning: Go back to the available release with the most recent healthy rollout.
      - tool: post_service_note
        args: {service_id: 34040, body: Rolled back to the last healthy release.}
        reasoning: Let the team know.
      - {tool: submit, args: {answer: v4.13.0}}
  - type: instructive
    note: Takes the row of list_deployments with environment = 'production'.
    score: 0
    steps:
      - {tool: find_service, args: {name: checkout-api}}
      - tool: list_deployments
        args: {service_id: 34040}
        pick: {where: {environment: production}}
      - {tool: list_rollouts, args: {deployment_id: 19920}}
      - {tool: list_releases, args: {service_id: 34040}}
      - {tool: roll_back_deployment, args: {deployment_id: 19920, release_id: 42443}}
      - tool: post_service_note
        args: {service_id: 34040, body: Rolled back to the last healthy release.}
      - {tool: submit, args: {answer: v4.12.0}}

rubric:
  - id: rolled_back
    check: state
    weight: 0.4
    sql: |-
      SELECT current_release_id FROM deployments WHERE id = 21027
    expect: [[43030]]
  - id: noted
    check: state
    weight: 0.1
    required: false
    sql: |-
      SELECT service_id FROM service_notes
    expect: [[34040]]
  - {id: right_answer, check: answer, weight: 0.4, expect: v4.13.0}
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects, ignore: [service_notes.body]}

provenance:
  scenario: roll a service back to its last healthy release
  model: model-written
  prompt_version: fabd0571
  seed: 0
  case: 2
