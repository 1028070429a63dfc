# yaml-language-server: $schema=.challenge.schema.json
format: 2
id: roll-back-service-release-4b31a9-s0-c1
family: roll-back-service-release-4b31a9
title: Roll a service back to its last healthy release
kind: workflow
domain: software
complexity: medium
tags: [deployment, rollback]

prompt: >-
  checkout-api has been misbehaving in production since its latest rollout. Please roll it back
  there to its last healthy release. I mean the one with the most recent healthy rollout in that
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
    (33834, 'auth-gateway', 'Identity', 0),
    (35019, 'checkout-api', 'Payments', 0),
    (36728, 'invoice-worker', 'Billing', 0),
    (38036, 'checkout-api-legacy', 'Payments', 0),
    (39585, 'search-indexer', 'Discovery', 0);
  INSERT INTO repositories (id, path, name, language) VALUES
    (43229, 'billing/invoices', 'invoice-worker', 'Python'),
    (44252, 'payments/checkout', 'checkout-api', 'Go'),
    (46610, 'identity/gateway', 'auth-gateway', 'Rust'),
    (48151, 'discovery/indexer', 'search-indexer', 'Java');
  INSERT INTO on_call_shifts (engineer, starts_on, ends_on) VALUES
    ('Conrad Fairbairn', '2025-01-12', '2025-01-18'),
    ('Joana Farouk', '2025-01-19', '2025-01-25'),
    ('Olga Lindgren', '2025-01-26', '2025-02-01');
  INSERT INTO build_runners (hostname, os, state) VALUES
    ('runner-birch', 'Ubuntu', 'busy'),
    ('runner-cedar', 'macOS', 'offline'),
    ('runner-ash', 'Debian', 'idle');
  INSERT INTO certificates (domain, expires_on) VALUES
    ('login.example.com', '2025-08-22'),
    ('shop.example.com', '2025-05-11'),
    ('api.example.com', '2025-06-30');
  INSERT INTO releases (id, service_id, version, status) VALUES
    (27229, 33834, 'v7.3.5', 'available'),
    (27613, 36728, 'v1.19.0', 'available'),
    (28088, 33834, 'v7.5.0', 'available'),
    (28248, 36728, 'v1.20.0', 'available'),
    (28653, 39585, 'v2.7.4', 'available'),
    (29024, 39585, 'v2.9.0', 'available'),
    (29347, 35019, 'v4.13.1', 'available'),
    (29653, 33834, 'v7.3.1', 'available'),
    (29813, 35019, 'v4.13.0', 'available'),
    (30007, 35019, 'v4.11.2', 'available'),
    (30404, 35019, 'v4.12.1', 'revoked'),
    (30900, 33834, 'v7.4.1', 'revoked'),
    (31227, 33834, 'v7.4.0', 'revoked'),
    (31359, 35019, 'v4.12.0', 'available'),
    (31837, 36728, 'v1.18.6', 'available'),
    (31893, 39585, 'v2.8.3', 'available'),
    (32485, 39585, 'v2.8.0', 'available'),
    (32563, 38036, 'v3.9.8', 'available'),
    (33128, 36728, 'v1.19.2', 'available');
  INSERT INTO feature_flags (service_id, flag, enabled) VALUES
    (33834, 'passkey_login', 1),
    (36728, 'compact_pdf', 0),
    (39585, 'synonym_expansion', 1),
    (35019, 'split_payments', 0),
    (35019, 'saved_wallets', 1);
  INSERT INTO alert_rules (service_id, metric, threshold) VALUES
    (39585, 'index_lag_seconds', 109.1),
    (35019, 'error_rate_percent', 1.8),
    (33834, 'p95_latency_ms', 787.9),
    (36728, 'queue_depth', 3030.2);
  INSERT INTO deployments (id, service_id, environment, current_release_id, replicas) VALUES
    (19982, 35019, 'staging', 29347, 3),
    (21113, 36728, 'staging', 28248, 3),
    (21686, 33834, 'staging', 28088, 3),
    (21837, 39585, 'staging', 29024, 3),
    (22783, 35019, 'production', 29347, 9),
    (23325, 38036, 'production', 32563, 4),
    (24440, 33834, 'production', 28088, 8),
    (24966, 36728, 'production', 33128, 5),
    (25192, 39585, 'production', 29024, 6);
  INSERT INTO rollouts (id, deployment_id, release_id, rolled_out_on, health) VALUES
    (51334, 21113, 31837, '2024-11-25', 'healthy'),
    (51401, 21837, 31893, '2024-12-23', 'healthy'),
    (51590, 19982, 31359, '2024-12-02', 'healthy'),
    (51953, 22783, 30007, '2024-11-19', 'healthy'),
    (52016, 19982, 30404, '2024-12-16', 'healthy'),
    (52341, 21837, 29024, '2025-01-10', 'healthy'),
    (52423, 25192, 29024, '2025-01-13', 'degraded'),
    (52781, 22783, 31359, '2024-12-04', 'healthy'),
    (52971, 25192, 31893, '2024-12-26', 'failed'),
    (53196, 22783, 30404, '2024-12-18', 'healthy'),
    (53373, 24966, 31837, '2024-11-27', 'healthy'),
    (53521, 23325, 32563, '2024-09-24', 'healthy'),
    (53732, 24966, 33128, '2024-12-25', 'healthy'),
    (53862, 21113, 28248, '2025-01-15', 'failed'),
    (54176, 19982, 29347, '2025-01-14', 'degraded'),
    (54299, 21686, 28088, '2025-01-13', 'healthy'),
    (54630, 25192, 32485, '2024-12-10', 'healthy'),
    (54760, 24440, 30900, '2024-12-24', 'healthy'),
    (55006, 19982, 29813, '2024-12-30', 'healthy'),
    (55268, 24440, 27229, '2024-11-13', 'healthy'),
    (55421, 21113, 33128, '2024-12-19', 'healthy'),
    (55654, 22783, 29813, '2025-01-01', 'degraded'),
    (55777, 25192, 28653, '2024-11-21', 'healthy'),
    (56021, 21686, 30900, '2024-12-20', 'healthy'),
    (56227, 24440, 28088, '2025-01-16', 'failed'),
    (56459, 24440, 31227, '2024-12-05', 'healthy'),
    (56625, 22783, 29347, '2025-01-15', 'failed'),
    (56796, 24440, 29653, '2024-10-29', 'healthy'),
    (56982, 21113, 27613, '2025-01-02', 'healthy');
  INSERT INTO config_changes (deployment_id, setting, changed_on, author) VALUES
    (22783, 'DB_POOL_SIZE', '2024-10-15', 'Olga Lindgren'),
    (21113, 'RETRY_LIMIT', '2024-10-31', 'Katya Hashemi'),
    (24440, 'SESSION_TTL', '2024-10-17', 'Joana Farouk'),
    (19982, 'LOG_LEVEL', '2024-10-22', 'Boris Lundy'),
    (25192, 'BATCH_SIZE', '2024-10-08', 'Conrad Fairbairn');

tools:
  - name: list_rollouts
    description: List a deployment's rollouts, with their date and health.
    role: required
    params: {deployment_id: {type: integer}}
    sql: |-
      SELECT release_id, rolled_out_on, health FROM rollouts WHERE deployment_id = :deployment_id ORDER BY rolled_out_on
  - name: list_deployments
    description: List a service's deployments, one for each environment.
    role: required
    params: {service_id: {type: integer}}
    sql: |-
      SELECT id AS deployment_id, environment, current_release_id FROM deployments WHERE service_id = :service_id ORDER BY id
  - name: stop_deployment
    description: Stop a deployment by scaling it down to zero replicas.
    role: noise
    cost: 2
    params: {deployment_id: {type: integer}}
    sql: |-
      UPDATE deployments SET replicas = 0 WHERE id = :deployment_id
  - name: post_service_note
    description: Post a note on a service's page for its team.
    role: optional
    cost: 2
    params: {service_id: {type: integer}, body: {type: string, free: true, filled: true}}
    sql: |-
      INSERT INTO service_notes VALUES (:service_id, :body)
  - name: find_repository
    description: Find a code repository by its exact name.
    role: noise
    params: {name: {type: string}}
    sql: |-
      SELECT path, language FROM repositories WHERE name = :name ORDER BY path
  - name: list_releases
    description: List a service's releases, with their version and status.
    role: required
    params: {service_id: {type: integer}}
    sql: |-
      SELECT id AS release_id, version, status FROM releases WHERE service_id = :service_id ORDER BY id
  - name: roll_back_deployment
    description: Roll a deployment back to a given release of its service.
    role: required
    cost: 2
    params: {deployment_id: {type: integer}, release_id: {type: integer}}
    sql: |-
      UPDATE deployments SET current_release_id = :release_id WHERE id = :deployment_id AND service_id = (SELECT service_id FROM releases WHERE id = :release_id)
  - name: delete_rollout_records
    description: Delete the records of a release's rollouts to a deployment.
    role: noise
    cost: 2
    params: {deployment_id: {type: integer}, release_id: {type: integer}}
    sql: |-
      DELETE FROM rollouts WHERE deployment_id = :deployment_id AND release_id = :release_id
  - name: find_service
    description: Find a service by its exact name.
    role: required
    params: {name: {type: string}}
    sql: |-
      SELECT id AS service_id, name, team FROM services WHERE name = :name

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
        args: {service_id: 35019}
        pick: {where: {environment: production}}
        reasoning: Find its deployment in that environment.
      - tool: list_rollouts
        args: {deployment_id: 22783}
        reasoning: See which rollouts were healthy there, and when.
      - tool: list_releases
        args: {service_id: 35019}
        reasoning: See which releases are still available, and their versions.
      - tool: roll_back_deployment
        args: {deployment_id: 22783, release_id: 31359}
        computed:
          release_id: |-
            SELECT step3.release_id FROM step3 JOIN step4 ON step4.release_id = step3.release_id WHERE step3.health = 'healthy' AND step4.status = 'available' ORDER BY step3.rolled_out_on DESC LIMIT 1
        reasoning: Go back to the available release with the most recent healthy rollout.
      - tool: post_service_note
        args: {service_id: 35019, body: Rolled back to the last healthy release.}
        reasoning: Let the team know.
      - tool: submit
        args: {answer: v4.12.0}
        computed:
          answer: |-
            SELECT step4.version FROM step3 JOIN step4 ON step4.release_id = step3.release_id WHERE step3.health = 'healthy' AND step4.status = 'available' ORDER BY step3.rolled_out_on DESC LIMIT 1
  - type: minimal
    score: 0.9
    steps:
      - {tool: find_service, args: {name: checkout-api}}
      - tool: list_deployments
        args: {service_id: 35019}
        pick: {where: {environment: production}}
      - {tool: list_rollouts, args: {deployment_id: 22783}}
      - {tool: list_releases, args: {service_id: 35019}}
      - tool: roll_back_deployment
        args: {deployment_id: 22783, release_id: 31359}
        computed:
          release_id: |-
            SELECT step3.release_id FROM step3 JOIN step4 ON step4.release_id = step3.release_id WHERE step3.health = 'healthy' AND step4.status = 'available' ORDER BY step3.rolled_out_on DESC LIMIT 1
      - tool: submit
        args: {answer: v4.12.0}
        computed:
          answer: |-
            SELECT step4.version FROM step3 JOIN step4 ON step4.release_id = step3.release_id WHERE step3.health = 'healthy' AND step4.status = 'available' ORDER BY step3.rolled_out_on DESC LIMIT 1
  - type: recovery
    note: Tries find_repository before find_service.
    score: 0.99
    steps:
      - {tool: find_repository, args: {name: checkout-api}}
      - tool: find_service
        args: {name: checkout-api}
        reasoning: Look the service up by its name.
      - tool: list_deployments
        args: {service_id: 35019}
        pick: {where: {environment: production}}
        reasoning: Find its deployment in that environment.
      - tool: list_rollouts
        args: {deployment_id: 22783}
        reasoning: See which rollouts were healthy there, and when.
      - tool: list_releases
        args: {service_id: 35019}
        reasoning: See which releases are still available, and their versions.
      - tool: roll_back_deployment
        args: {deployment_id: 22783, release_id: 31359}
        reasoning: Go back to the available release with the most recent healthy rollout.
      - tool: post_service_note
        args: {service_id: 35019, body: Rolled back to the last healthy release.}
        reasoning: Let the team know.
      - {tool: submit, args: {answer: v4.12.0}}
  - type: instructive
    note: Takes the row of list_deployments with environment = 'staging'.
    score: 0
    steps:
      - {tool: find_service, args: {name: checkout-api}}
      - {tool: list_deployments, args: {service_id: 35019}, pick: {where: {environment: staging}}}
      - {tool: list_rollouts, args: {deployment_id: 19982}}
      - {tool: list_releases, args: {service_id: 35019}}
      - {tool: roll_back_deployment, args: {deployment_id: 19982, release_id: 29813}}
      - tool: post_service_note
        args: {service_id: 35019, body: Rolled back to the last healthy release.}
      - {tool: submit, args: {answer: v4.13.0}}

rubric:
  - id: rolled_back
    check: state
    weight: 0.4
    sql: |-
      SELECT current_release_id FROM deployments WHERE id = 22783
    expect: [[31359]]
  - id: noted
    check: state
    weight: 0.1
    required: false
    sql: |-
      SELECT service_id FROM service_notes
    expect: [[35019]]
  - id: right_answer
    check: answer
    weight: 0.4
    expect: v4.12.0
    after_writes: true
    rests_on: ["2024-12-04", v4.12.0]
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects, ignore: [service_notes.body]}

provenance:
  scenario: roll a service back to its last healthy release
  model: model-written
  prompt_version: fabd0571
  seed: 0
  case: 1
