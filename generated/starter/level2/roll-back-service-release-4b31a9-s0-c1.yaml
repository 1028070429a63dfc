# yaml-language-server: $schema=.challenge.schema.json
format: 1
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
    (36497, 'checkout-api', 'Payments', 0),
    (37812, 'checkout-api-legacy', 'Payments', 0),
    (38773, 'search-indexer', 'Discovery', 0),
    (40344, 'auth-gateway', 'Identity', 0),
    (40499, 'invoice-worker', 'Billing', 0);
  INSERT INTO repositories (id, path, name, language) VALUES
    (19565, 'payments/checkout', 'checkout-api', 'Go'),
    (20867, 'discovery/indexer', 'search-indexer', 'Java'),
    (22549, 'identity/gateway', 'auth-gateway', 'Rust'),
    (25065, 'billing/invoices', 'invoice-worker', 'Python');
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
    (44088, 36497, 'v4.11.2', 'available'),
    (44490, 36497, 'v4.12.0', 'available'),
    (44783, 36497, 'v4.12.1', 'revoked'),
    (45130, 36497, 'v4.13.0', 'available'),
    (45541, 36497, 'v4.13.1', 'available'),
    (45648, 38773, 'v2.7.4', 'available'),
    (46043, 38773, 'v2.8.0', 'available'),
    (46457, 38773, 'v2.8.3', 'available'),
    (46802, 38773, 'v2.9.0', 'available'),
    (46993, 40344, 'v7.3.1', 'available'),
    (47388, 40344, 'v7.3.5', 'available'),
    (47524, 40344, 'v7.4.0', 'revoked'),
    (47909, 40344, 'v7.4.1', 'revoked'),
    (48227, 40344, 'v7.5.0', 'available'),
    (48501, 40499, 'v1.18.6', 'available'),
    (48810, 40499, 'v1.19.0', 'available'),
    (49280, 40499, 'v1.19.2', 'available'),
    (49506, 40499, 'v1.20.0', 'available'),
    (49774, 37812, 'v3.9.8', 'available');
  INSERT INTO feature_flags (service_id, flag, enabled) VALUES
    (36497, 'saved_wallets', 1),
    (36497, 'split_payments', 0),
    (38773, 'synonym_expansion', 1),
    (40344, 'passkey_login', 1),
    (40499, 'compact_pdf', 0);
  INSERT INTO alert_rules (service_id, metric, threshold) VALUES
    (36497, 'error_rate_percent', 1.5),
    (38773, 'index_lag_seconds', 90.0),
    (40344, 'p95_latency_ms', 650.0),
    (40499, 'queue_depth', 2500.0);
  INSERT INTO deployments (id, service_id, environment, current_release_id, replicas) VALUES
    (28435, 36497, 'production', 45541, 9),
    (29242, 36497, 'staging', 45541, 3),
    (29976, 38773, 'staging', 46802, 3),
    (30375, 38773, 'production', 46802, 6),
    (30923, 40344, 'production', 48227, 8),
    (31676, 40344, 'staging', 48227, 3),
    (32442, 40499, 'production', 49280, 5),
    (33521, 40499, 'staging', 49506, 3),
    (34029, 37812, 'production', 49774, 4);
  INSERT INTO rollouts (id, deployment_id, release_id, rolled_out_on, health) VALUES
    (12898, 28435, 44088, '2025-04-08', 'healthy'),
    (13216, 28435, 44490, '2025-04-23', 'healthy'),
    (13349, 28435, 44783, '2025-05-07', 'healthy'),
    (13629, 28435, 45130, '2025-05-21', 'degraded'),
    (13706, 28435, 45541, '2025-06-04', 'failed'),
    (13980, 29242, 44490, '2025-04-21', 'healthy'),
    (14219, 29242, 44783, '2025-05-05', 'healthy'),
    (14411, 29242, 45130, '2025-05-19', 'healthy'),
    (14597, 29242, 45541, '2025-06-03', 'degraded'),
    (14875, 29976, 46457, '2025-05-12', 'healthy'),
    (15093, 29976, 46802, '2025-05-30', 'healthy'),
    (15147, 30375, 45648, '2025-04-10', 'healthy'),
    (15404, 30375, 46043, '2025-04-29', 'healthy'),
    (15651, 30375, 46457, '2025-05-15', 'failed'),
    (15821, 30375, 46802, '2025-06-02', 'degraded'),
    (16066, 30923, 46993, '2025-03-18', 'healthy'),
    (16251, 30923, 47388, '2025-04-02', 'healthy'),
    (16450, 30923, 47524, '2025-04-24', 'healthy'),
    (16576, 30923, 47909, '2025-05-13', 'healthy'),
    (16866, 30923, 48227, '2025-06-05', 'failed'),
    (17088, 31676, 47909, '2025-05-09', 'healthy'),
    (17234, 31676, 48227, '2025-06-02', 'healthy'),
    (17546, 32442, 48501, '2025-04-16', 'healthy'),
    (17720, 32442, 49280, '2025-05-14', 'healthy'),
    (17883, 33521, 48501, '2025-04-14', 'healthy'),
    (18151, 33521, 49280, '2025-05-08', 'healthy'),
    (18230, 33521, 48810, '2025-05-22', 'healthy'),
    (18420, 33521, 49506, '2025-06-04', 'failed'),
    (18630, 34029, 49774, '2025-02-11', 'healthy');
  INSERT INTO config_changes (deployment_id, setting, changed_on, author) VALUES
    (28435, 'DB_POOL_SIZE', '2025-03-04', 'Marta Silva'),
    (29242, 'LOG_LEVEL', '2025-03-11', 'Kenji Mori'),
    (30375, 'BATCH_SIZE', '2025-02-25', 'Amara Obi'),
    (30923, 'SESSION_TTL', '2025-03-06', 'Jonas Berg'),
    (33521, 'RETRY_LIMIT', '2025-03-20', 'Priya Nair');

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
    params: {service_id: {type: integer}, body: {type: string, free: true}}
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
        args: {service_id: 36497}
        pick: {where: {environment: production}}
        reasoning: Find its deployment in that environment.
      - tool: list_rollouts
        args: {deployment_id: 28435}
        reasoning: See which rollouts were healthy there, and when.
      - tool: list_releases
        args: {service_id: 36497}
        reasoning: See which releases are still available, and their versions.
      - tool: roll_back_deployment
        args: {deployment_id: 28435, release_id: 44490}
        computed:
          release_id: |-
            SELECT step3.release_id FROM step3 JOIN step4 ON step4.release_id = step3.release_id WHERE step3.health = 'healthy' AND step4.status = 'available' ORDER BY step3.rolled_out_on DESC LIMIT 1
        reasoning: Go back to the available release with the most recent healthy rollout.
      - tool: post_service_note
        args: {service_id: 36497, body: Rolled back to the last healthy release.}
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
        args: {service_id: 36497}
        pick: {where: {environment: production}}
      - {tool: list_rollouts, args: {deployment_id: 28435}}
      - {tool: list_releases, args: {service_id: 36497}}
      - tool: roll_back_deployment
        args: {deployment_id: 28435, release_id: 44490}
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
        args: {service_id: 36497}
        pick: {where: {environment: production}}
        reasoning: Find its deployment in that environment.
      - tool: list_rollouts
        args: {deployment_id: 28435}
        reasoning: See which rollouts were healthy there, and when.
      - tool: list_releases
        args: {service_id: 36497}
        reasoning: See which releases are still available, and their versions.
      - tool: roll_back_deployment
        args: {deployment_id: 28435, release_id: 44490}
        reasoning: Go back to the available release with the most recent healthy rollout.
      - tool: post_service_note
        args: {service_id: 36497, body: Rolled back to the last healthy release.}
        reasoning: Let the team know.
      - {tool: submit, args: {answer: v4.12.0}}
  - type: instructive
    note: Takes the row of list_deployments with environment = 'staging'.
    score: 0
    steps:
      - {tool: find_service, args: {name: checkout-api}}
      - {tool: list_deployments, args: {service_id: 36497}, pick: {where: {environment: staging}}}
      - {tool: list_rollouts, args: {deployment_id: 29242}}
      - {tool: list_releases, args: {service_id: 36497}}
      - {tool: roll_back_deployment, args: {deployment_id: 29242, release_id: 45130}}
      - tool: post_service_note
        args: {service_id: 36497, body: Rolled back to the last healthy release.}
      - {tool: submit, args: {answer: v4.13.0}}

rubric:
  - id: rolled_back
    check: state
    weight: 0.4
    sql: |-
      SELECT current_release_id FROM deployments WHERE id = 28435
    expect: [[44490]]
  - id: noted
    check: state
    weight: 0.1
    required: false
    sql: |-
      SELECT service_id FROM service_notes
    expect: [[36497]]
  - {id: right_answer, check: answer, weight: 0.4, expect: v4.12.0}
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects, ignore: [service_notes.body]}

provenance:
  scenario: roll a service back to its last healthy release
  model: model-written
  prompt_version: fabd0571
  seed: 0
  case: 1
