# yaml-language-server: $schema=.challenge.schema.json
format: 1
id: revoke-contractor-production-keys-2a5d9e-s0-c2
family: revoke-contractor-production-keys-2a5d9e
title: Revoke a contractor's API keys that can write to production
kind: workflow
domain: software
complexity: medium
tags: [access-control, api-keys]

prompt: >-
  Our contractor m.lindqvist@example.org is moving to other work. Please revoke every API key of
  theirs that can still write to production, meaning that it is enabled, hasn't expired, and its
  role has write permission there, whatever the label says. Today is 2025-09-15, and a key still
  works on its expiry date. Leave their other keys as they are, expired ones included. Then send me
  just the prefixes of the keys you revoked, as a list.

seed_sql: |
  CREATE TABLE contractors (id INTEGER PRIMARY KEY, name TEXT NOT NULL, email TEXT NOT NULL UNIQUE, suspended INTEGER NOT NULL);
  CREATE TABLE environments (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, frozen INTEGER NOT NULL);
  CREATE TABLE roles (id INTEGER PRIMARY KEY, name TEXT NOT NULL);
  CREATE TABLE role_grants (id INTEGER PRIMARY KEY, role_id INTEGER NOT NULL REFERENCES roles (id), environment_id INTEGER NOT NULL REFERENCES environments (id), permission TEXT NOT NULL);
  CREATE TABLE api_keys (id INTEGER PRIMARY KEY, contractor_id INTEGER NOT NULL REFERENCES contractors (id), role_id INTEGER NOT NULL REFERENCES roles (id), prefix TEXT NOT NULL UNIQUE, label TEXT NOT NULL, status TEXT NOT NULL, expires_on TEXT NOT NULL);
  CREATE TABLE subscriptions (id INTEGER PRIMARY KEY, email TEXT NOT NULL, mailing_list TEXT NOT NULL);
  CREATE TABLE devices (id INTEGER PRIMARY KEY, contractor_id INTEGER NOT NULL REFERENCES contractors (id), model TEXT NOT NULL, asset_tag TEXT NOT NULL);
  CREATE TABLE deployments (id INTEGER PRIMARY KEY, environment_id INTEGER NOT NULL REFERENCES environments (id), version TEXT NOT NULL, deployed_on TEXT NOT NULL);
  CREATE TABLE key_usage (id INTEGER PRIMARY KEY, key_id INTEGER NOT NULL REFERENCES api_keys (id), month TEXT NOT NULL, requests INTEGER NOT NULL);
  CREATE TABLE incidents (title TEXT NOT NULL, severity TEXT NOT NULL, opened_on TEXT NOT NULL);
  CREATE TABLE services (name TEXT NOT NULL, team TEXT NOT NULL, language TEXT NOT NULL);
  CREATE TABLE licenses (product TEXT NOT NULL, seats INTEGER NOT NULL, renews_on TEXT NOT NULL);
  INSERT INTO contractors (id, name, email, suspended) VALUES
    (27398, 'Mara Lindqvist', 'mara.lindqvist@example.com', 0),
    (28291, 'Mara Lindqvist', 'm.lindqvist@example.org', 0),
    (29269, 'Tunde Bakare', 'tunde.bakare@example.net', 0),
    (30076, 'Priya Raman', 'priya.raman@example.com', 0),
    (31154, 'Diego Ferraz', 'diego.ferraz@example.org', 0),
    (32270, 'Diego Ferraz', 'dferraz@example.net', 0);
  INSERT INTO environments (id, name, frozen) VALUES
    (50727, 'production', 0),
    (51919, 'staging', 0),
    (53684, 'sandbox', 0);
  INSERT INTO roles (id, name) VALUES
    (35037, 'Deployer'),
    (36080, 'Observer'),
    (37045, 'Tester'),
    (38191, 'Migrator'),
    (38442, 'Prototyper'),
    (39942, 'Support engineer');
  INSERT INTO subscriptions (id, email, mailing_list) VALUES
    (75863, 'mara.lindqvist@example.com', 'release-notes'),
    (77464, 'm.lindqvist@example.org', 'qa-weekly'),
    (78092, 'tunde.bakare@example.net', 'database-guild'),
    (78748, 'priya.raman@example.com', 'release-notes'),
    (80187, 'diego.ferraz@example.org', 'platform-news');
  INSERT INTO incidents (title, severity, opened_on) VALUES
    ('Slow checkout responses', 'major', '2025-08-21'),
    ('Delayed email digests', 'minor', '2025-09-04');
  INSERT INTO services (name, team, language) VALUES
    ('checkout', 'Payments', 'Go'),
    ('search', 'Discovery', 'Rust'),
    ('notifier', 'Messaging', 'Python');
  INSERT INTO licenses (product, seats, renews_on) VALUES
    ('Figma', 35, '2026-02-01'),
    ('JetBrains', 48, '2026-05-01');
  INSERT INTO devices (id, contractor_id, model, asset_tag) VALUES
    (18455, 27398, 'ThinkPad T14', 'LT-4471'),
    (19878, 28291, 'MacBook Air', 'LT-5138'),
    (20567, 29269, 'Dell XPS 13', 'LT-3926'),
    (21713, 30076, 'MacBook Pro', 'LT-6052'),
    (23984, 31154, 'Framework 13', 'LT-2789');
  INSERT INTO deployments (id, environment_id, version, deployed_on) VALUES
    (66970, 50727, 'v4.18.2', '2025-09-02'),
    (68629, 50727, 'v4.19.0', '2025-09-10'),
    (69876, 51919, 'v4.20.0-rc1', '2025-09-11'),
    (71313, 53684, 'v5.0.0-alpha', '2025-08-26');
  INSERT INTO role_grants (id, role_id, environment_id, permission) VALUES
    (42563, 35037, 50727, 'write'),
    (43444, 35037, 51919, 'write'),
    (43991, 36080, 50727, 'read'),
    (44685, 36080, 51919, 'read'),
    (44865, 37045, 50727, 'read'),
    (45671, 37045, 51919, 'write'),
    (46427, 38191, 50727, 'write'),
    (46618, 38442, 53684, 'write'),
    (47307, 39942, 50727, 'write'),
    (48191, 39942, 53684, 'read');
  INSERT INTO api_keys (id, contractor_id, role_id, prefix, label, status, expires_on) VALUES
    (59641, 27398, 35037, 'ak_7fq2', 'Release pipeline', 'enabled', '2026-01-31'),
    (60018, 27398, 36080, 'ak_m3xd', 'Prod dashboards', 'enabled', '2026-03-18'),
    (60324, 27398, 38191, 'ak_c9tw', 'Schema changes', 'enabled', '2025-11-20'),
    (60603, 27398, 35037, 'ak_h5rb', 'Old pipeline', 'revoked', '2025-12-09'),
    (60771, 28291, 37045, 'ak_p8ne', 'Prod smoke tests', 'enabled', '2026-02-11'),
    (61009, 28291, 39942, 'ak_z4kg', 'Ticket tooling', 'enabled', '2025-10-27'),
    (61136, 28291, 35037, 'ak_u6vj', 'Summer release', 'enabled', '2025-08-29'),
    (61430, 29269, 38191, 'ak_b2ys', 'Billing backfill', 'enabled', '2025-09-15'),
    (61739, 29269, 38442, 'ak_e7lm', 'Search prototype', 'enabled', '2026-04-06'),
    (61969, 29269, 35037, 'ak_r3da', 'Build runner', 'enabled', '2026-05-22'),
    (62110, 29269, 39942, 'ak_w9hc', 'Laptop CLI', 'enabled', '2025-12-17'),
    (62388, 29269, 38191, 'ak_k5pf', 'Orders import', 'enabled', '2025-09-14'),
    (62621, 30076, 39942, 'ak_n8gu', 'Account fixes', 'revoked', '2026-02-25'),
    (62869, 30076, 35037, 'ak_t4jz', 'Staging deploys', 'enabled', '2026-06-30'),
    (63335, 30076, 37045, 'ak_d6qo', 'Load tests', 'enabled', '2025-11-04'),
    (63405, 30076, 39942, 'ak_y2ev', 'Helpdesk sync', 'enabled', '2025-10-13'),
    (63618, 31154, 36080, 'ak_g7sx', 'Metrics export', 'enabled', '2026-01-08'),
    (63970, 31154, 38191, 'ak_v3mi', 'Catalog migration', 'enabled', '2025-09-23'),
    (64229, 31154, 39942, 'ak_j9wa', 'Refund script', 'enabled', '2025-06-19'),
    (64382, 31154, 35037, 'ak_q5cn', 'Hotfix runner', 'enabled', '2026-03-02'),
    (64749, 31154, 38442, 'ak_f8ut', 'Demo app', 'enabled', '2026-07-16'),
    (64977, 31154, 38191, 'ak_x6bl', 'Nightly cleanup', 'enabled', '2025-12-03'),
    (65148, 32270, 36080, 'ak_s2oh', 'Uptime checks', 'enabled', '2026-04-21'),
    (65432, 32270, 35037, 'ak_l4zr', 'Launch scripts', 'revoked', '2026-01-14');
  INSERT INTO key_usage (id, key_id, month, requests) VALUES
    (84078, 59641, '2025-08', 18342),
    (84926, 60018, '2025-08', 96417),
    (86307, 61009, '2025-08', 2763),
    (86600, 61969, '2025-08', 41285),
    (87681, 62869, '2025-08', 7539),
    (89200, 63970, '2025-08', 12874);

tools:
  - name: get_key_usage
    description: Show the monthly request totals of an API key.
    role: noise
    params: {key_id: {type: integer}}
    sql: |-
      SELECT month, requests FROM key_usage WHERE key_id = :key_id ORDER BY month
  - name: list_api_keys
    description: List a contractor's API keys, with their role, status and expiry date.
    role: required
    params: {contractor_id: {type: integer}}
    sql: |-
      SELECT id AS key_id, prefix, label, role_id, status, expires_on FROM api_keys WHERE contractor_id = :contractor_id ORDER BY id
  - name: find_contractor
    description: Find a contractor by email address.
    role: required
    params: {email: {type: string}}
    sql: |-
      SELECT id AS contractor_id, name FROM contractors WHERE email = :email
  - name: list_role_grants
    description: List the permission that each role holds in an environment.
    role: required
    params: {environment: {type: string, enum: [production, staging, sandbox]}}
    sql: |-
      SELECT g.role_id, g.permission FROM role_grants g JOIN environments e ON e.id = g.environment_id WHERE e.name = :environment ORDER BY g.id
  - name: revoke_api_key
    description: Revoke an API key so that it no longer works.
    role: required
    cost: 2
    params: {key_id: {type: integer}}
    sql: |-
      UPDATE api_keys SET status = 'revoked' WHERE id = :key_id
  - name: list_deployments
    description: List the versions that were deployed to an environment.
    role: noise
    params: {environment: {type: string, enum: [production, staging, sandbox]}}
    sql: |-
      SELECT d.version, d.deployed_on FROM deployments d JOIN environments e ON e.id = d.environment_id WHERE e.name = :environment ORDER BY d.deployed_on

noise_ratio: 0.3
limits: {max_steps: 9, budget: 9}

paths:
  - type: optimal
    score: 1
    steps:
      - tool: find_contractor
        args: {email: m.lindqvist@example.org}
        reasoning: Names repeat, so go by the address.
      - tool: list_api_keys
        args: {contractor_id: 28291}
        reasoning: Get each key's role, status and expiry date.
      - tool: list_role_grants
        args: {environment: production}
        reasoning: See which roles can write to production.
      - tool: revoke_api_key
        args: {key_id: 61009}
        computed:
          key_id: |-
            SELECT key_id FROM (SELECT key_id FROM step2 WHERE status = 'enabled' AND expires_on >= '2025-09-15' AND role_id IN (SELECT role_id FROM step3 WHERE permission = 'write') ORDER BY key_id)
        reasoning: Revoke each enabled, unexpired key that has one of those roles.
      - tool: submit
        args: {answer: [ak_z4kg]}
        computed:
          answer: |-
            SELECT prefix FROM step2 WHERE status = 'enabled' AND expires_on >= '2025-09-15' AND role_id IN (SELECT role_id FROM step3 WHERE permission = 'write') ORDER BY prefix
  - type: recovery
    note: Tries list_deployments before list_role_grants.
    score: 0.98
    steps:
      - tool: find_contractor
        args: {email: m.lindqvist@example.org}
        reasoning: Names repeat, so go by the address.
      - tool: list_api_keys
        args: {contractor_id: 28291}
        reasoning: Get each key's role, status and expiry date.
      - {tool: list_deployments, args: {environment: production}}
      - tool: list_role_grants
        args: {environment: production}
        reasoning: See which roles can write to production.
      - tool: revoke_api_key
        args: {key_id: 61009}
        reasoning: Revoke each enabled, unexpired key that has one of those roles.
      - {tool: submit, args: {answer: [ak_z4kg]}}
  - type: instructive
    note: Stops before revoke_api_key.
    score: 0.45
    steps:
      - {tool: find_contractor, args: {email: m.lindqvist@example.org}}
      - {tool: list_api_keys, args: {contractor_id: 28291}}
      - {tool: list_role_grants, args: {environment: production}}
      - {tool: submit, args: {answer: [ak_z4kg]}}

rubric:
  - id: keys_revoked
    check: state
    weight: 0.45
    sql: |-
      SELECT id FROM api_keys WHERE contractor_id = 28291 AND status = 'revoked' ORDER BY id
    expect: [[61009]]
  - {id: right_answer, check: answer, weight: 0.45, expect: [ak_z4kg]}
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects}

provenance:
  scenario: revoke every API key of a contractor that can still write to production
  model: model-written
  prompt_version: d9ab5d73
  seed: 0
  case: 2
