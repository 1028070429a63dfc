# yaml-language-server: $schema=.challenge.schema.json
format: 2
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
    (33433, 'search-indexer', 'Discovery', 0),
    (33917, 'invoice-worker', 'Billing', 0),
    (35092, 'checkout-api-legacy', 'Payments', 0),
    (37340, 'checkout-api', 'Payments', 0),
    (37951, 'auth-gateway', 'Identity', 0);
  INSERT INTO repositories (id, path, name, language) VALUES
    (24664, 'identity/gateway', 'auth-gateway', 'Rust'),
    (25499, 'payments/checkout', 'checkout-api', 'Go'),
    (28026, 'billing/invoices', 'invoice-worker', 'Python'),
    (29422, 'discovery/indexer', 'search-indexer', 'Java');
  INSERT INTO on_call_shifts (engineer, starts_on, ends_on) VALUES
    ('Vera Toure', '2025-03-23', '2025-03-29'),
    ('Alvaro Wojcik', '2025-03-30', '2025-04-05'),
    ('Nikhil Lindgren', '2025-03-16', '2025-03-22');
  INSERT INTO build_runners (hostname, os, state) VALUES
    ('runner-ash', 'Debian', 'idle'),
    ('runner-cedar', 'macOS', 'offline'),
    ('runner-birch', 'Ubuntu', 'busy');
  INSERT INTO certificates (domain, expires_on) VALUES
    ('shop.example.com', '2025-07-13'),
    ('api.example.com', '2025-09-01'),
    ('login.example.com', '2025-10-24');
  INSERT INTO releases (id, service_id, version, status) VALUES
    (17078, 33433, 'v2.8.3', 'available'),
    (17567, 33917, 'v1.19.0', 'available'),
    (17900, 37340, 'v4.12.0', 'available'),
    (18212, 33917, 'v1.18.6', 'available'),
    (18385, 33433, 'v2.7.4', 'available'),
    (18653, 37340, 'v4.11.2', 'available'),
    (18975, 37340, 'v4.12.1', 'revoked'),
    (19417, 33433, 'v2.9.0', 'available'),
    (19826, 37951, 'v7.3.5', 'available'),
    (20008, 35092, 'v3.9.8', 'available'),
    (20305, 37951, 'v7.3.1', 'available'),
    (20648, 37340, 'v4.13.0', 'available'),
    (20951, 33433, 'v2.8.0', 'available'),
    (21174, 37951, 'v7.4.1', 'revoked'),
    (21579, 37951, 'v7.4.0', 'revoked'),
    (21974, 33917, 'v1.20.0', 'available'),
    (22340, 33917, 'v1.19.2', 'available'),
    (22640, 37951, 'v7.5.0', 'available'),
    (22942, 37340, 'v4.13.1', 'available');
  INSERT INTO feature_flags (service_id, flag, enabled) VALUES
    (37340, 'split_payments', 0),
    (33917, 'compact_pdf', 0),
    (33433, 'synonym_expansion', 1),
    (37951, 'passkey_login', 1),
    (37340, 'saved_wallets', 1);
  INSERT INTO alert_rules (service_id, metric, threshold) VALUES
    (37951, 'p95_latency_ms', 579.7),
    (33917, 'queue_depth', 2229.4),
    (33433, 'index_lag_seconds', 80.3),
    (37340, 'error_rate_percent', 1.3);
  INSERT INTO deployments (id, service_id, environment, current_release_id, replicas) VALUES
    (41229, 37340, 'production', 22942, 9),
    (41748, 37951, 'staging', 22640, 3),
    (42359, 33433, 'staging', 19417, 3),
    (43608, 37340, 'staging', 22942, 3),
    (44075, 35092, 'production', 20008, 4),
    (44502, 33433, 'production', 19417, 6),
    (45156, 33917, 'staging', 21974, 3),
    (45712, 37951, 'production', 22640, 8),
    (46772, 33917, 'production', 22340, 5);
  INSERT INTO rollouts (id, deployment_id, release_id, rolled_out_on, health) VALUES
    (10697, 46772, 22340, '2025-02-26', 'healthy'),
    (11027, 45712, 20305, '2024-12-31', 'healthy'),
    (11199, 44502, 19417, '2025-03-17', 'degraded'),
    (11348, 41229, 22942, '2025-03-19', 'failed'),
    (11605, 41229, 20648, '2025-03-05', 'degraded'),
    (11787, 44075, 20008, '2024-11-26', 'healthy'),
    (11860, 41229, 18653, '2025-01-21', 'healthy'),
    (12105, 45156, 21974, '2025-03-19', 'failed'),
    (12422, 43608, 20648, '2025-03-03', 'healthy'),
    (12529, 45712, 21174, '2025-02-25', 'healthy'),
    (12744, 45712, 22640, '2025-03-20', 'failed'),
    (12994, 44502, 17078, '2025-02-27', 'failed'),
    (13280, 44502, 20951, '2025-02-11', 'healthy'),
    (13362, 42359, 17078, '2025-02-24', 'healthy'),
    (13552, 41748, 22640, '2025-03-17', 'healthy'),
    (13743, 45712, 19826, '2025-01-15', 'healthy'),
    (14018, 42359, 19417, '2025-03-14', 'healthy'),
    (14299, 46772, 18212, '2025-01-29', 'healthy'),
    (14389, 45712, 21579, '2025-02-06', 'healthy'),
    (14636, 41748, 21174, '2025-02-21', 'healthy'),
    (14761, 45156, 18212, '2025-01-27', 'healthy'),
    (15147, 45156, 17567, '2025-03-06', 'healthy'),
    (15179, 43608, 17900, '2025-02-03', 'healthy'),
    (15555, 41229, 18975, '2025-02-19', 'healthy'),
    (15691, 43608, 22942, '2025-03-18', 'degraded'),
    (15939, 44502, 18385, '2025-01-23', 'healthy'),
    (16064, 41229, 17900, '2025-02-05', 'healthy'),
    (16315, 43608, 18975, '2025-02-17', 'healthy'),
    (16508, 45156, 22340, '2025-02-20', 'healthy');
  INSERT INTO config_changes (deployment_id, setting, changed_on, author) VALUES
    (45712, 'SESSION_TTL', '2024-12-19', 'Vera Toure'),
    (41229, 'DB_POOL_SIZE', '2024-12-17', 'Alvaro Wojcik'),
    (45156, 'RETRY_LIMIT', '2025-01-02', 'Janine Olsen'),
    (43608, 'LOG_LEVEL', '2024-12-24', 'Kofi Mirza'),
    (44502, 'BATCH_SIZE', '2024-12-10', 'Nikhil Lindgren');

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
    params: {service_id: {type: integer}, body: {type: string, free: true, filled: true}}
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
        args: {service_id: 37340}
        pick: {where: {environment: staging}}
        reasoning: Find its deployment in that environment.
      - tool: list_rollouts
        args: {deployment_id: 43608}
        reasoning: See which rollouts were healthy there, and when.
      - tool: list_releases
        args: {service_id: 37340}
        reasoning: See which releases are still available, and their versions.
      - tool: roll_back_deployment
        args: {deployment_id: 43608, release_id: 20648}
        computed:
          release_id: |-
            SELECT step3.release_id FROM step3 JOIN step4 ON step4.release_id = step3.release_id WHERE step3.health = 'healthy' AND step4.status = 'available' ORDER BY step3.rolled_out_on DESC LIMIT 1
        reasoning: Go back to the available release with the most recent healthy rollout.
      - tool: post_service_note
        args: {service_id: 37340, body: Rolled back to the last healthy release.}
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
      - {tool: list_deployments, args: {service_id: 37340}, pick: {where: {environment: staging}}}
      - {tool: list_rollouts, args: {deployment_id: 43608}}
      - {tool: list_releases, args: {service_id: 37340}}
      - tool: roll_back_deployment
        args: {deployment_id: 43608, release_id: 20648}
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
      - {tool: list_alert_rules, args: {service_id: 37340}}
      - tool: list_deployments
        args: {service_id: 37340}
        pick: {where: {environment: staging}}
        reasoning: Find its deployment in that environment.
      - tool: list_rollouts
        args: {deployment_id: 43608}
        reasoning: See which rollouts were healthy there, and when.
      - tool: list_releases
        args: {service_id: 37340}
        reasoning: See which releases are still available, and their versions.
      - tool: roll_back_deployment
        args: {deployment_id: 43608, release_id: 20648}
        reasoning: Go back to the available release with the most recent healthy rollout.
      - tool: post_service_note
        args: {service_id: 37340, body: Rolled back to the last healthy release.}
        reasoning: Let the team know.
      - {tool: submit, args: {answer: v4.13.0}}
  - type: instructive
    note: Takes the row of list_deployments with environment = 'production'.
    score: 0
    steps:
      - {tool: find_service, args: {name: checkout-api}}
      - tool: list_deployments
        args: {service_id: 37340}
        pick: {where: {environment: production}}
      - {tool: list_rollouts, args: {deployment_id: 41229}}
      - {tool: list_releases, args: {service_id: 37340}}
      - {tool: roll_back_deployment, args: {deployment_id: 41229, release_id: 17900}}
      - tool: post_service_note
        args: {service_id: 37340, body: Rolled back to the last healthy release.}
      - {tool: submit, args: {answer: v4.12.0}}

rubric:
  - id: rolled_back
    check: state
    weight: 0.4
    sql: |-
      SELECT current_release_id FROM deployments WHERE id = 43608
    expect: [[20648]]
  - id: noted
    check: state
    weight: 0.1
    required: false
    sql: |-
      SELECT service_id FROM service_notes
    expect: [[37340]]
  - id: right_answer
    check: answer
    weight: 0.4
    expect: v4.13.0
    after_writes: true
    rests_on: ["2025-03-03", v4.13.0]
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects, ignore: [service_notes.body]}

provenance:
  scenario: roll a service back to its last healthy release
  model: model-written
  prompt_version: fabd0571
  seed: 0
  case: 2
