# yaml-language-server: $schema=.challenge.schema.json
format: 1
id: revoke-contractor-production-keys-2a5d9e-s0-c1
family: revoke-contractor-production-keys-2a5d9e
title: Revoke a contractor's API keys that can write to production
kind: workflow
domain: software
complexity: medium
tags: [access-control, api-keys]

prompt: >-
  Our contractor mara.lindqvist@example.com is moving to other work. Please revoke every API key of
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
    (65735, 'Mara Lindqvist', 'mara.lindqvist@example.com', 0),
    (67255, 'Mara Lindqvist', 'm.lindqvist@example.org', 0),
    (68112, 'Tunde Bakare', 'tunde.bakare@example.net', 0),
    (68986, 'Priya Raman', 'priya.raman@example.com', 0),
    (69656, 'Diego Ferraz', 'diego.ferraz@example.org', 0),
    (71398, 'Diego Ferraz', 'dferraz@example.net', 0);
  INSERT INTO environments (id, name, frozen) VALUES
    (31960, 'production', 0),
    (33635, 'staging', 0),
    (35764, 'sandbox', 0);
  INSERT INTO roles (id, name) VALUES
    (41126, 'Deployer'),
    (41276, 'Observer'),
    (42554, 'Tester'),
    (44145, 'Migrator'),
    (44750, 'Prototyper'),
    (45513, 'Support engineer');
  INSERT INTO subscriptions (id, email, mailing_list) VALUES
    (57995, 'mara.lindqvist@example.com', 'release-notes'),
    (58417, 'm.lindqvist@example.org', 'qa-weekly'),
    (60803, 'tunde.bakare@example.net', 'database-guild'),
    (61090, 'priya.raman@example.com', 'release-notes'),
    (62411, 'diego.ferraz@example.org', 'platform-news');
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
    (15334, 65735, 'ThinkPad T14', 'LT-4471'),
    (16660, 67255, 'MacBook Air', 'LT-5138'),
    (17878, 68112, 'Dell XPS 13', 'LT-3926'),
    (19503, 68986, 'MacBook Pro', 'LT-6052'),
    (20541, 69656, 'Framework 13', 'LT-2789');
  INSERT INTO deployments (id, environment_id, version, deployed_on) VALUES
    (49622, 31960, 'v4.18.2', '2025-09-02'),
    (50967, 31960, 'v4.19.0', '2025-09-10'),
    (52024, 33635, 'v4.20.0-rc1', '2025-09-11'),
    (52727, 35764, 'v5.0.0-alpha', '2025-08-26');
  INSERT INTO role_grants (id, role_id, environment_id, permission) VALUES
    (82036, 41126, 31960, 'write'),
    (82231, 41126, 33635, 'write'),
    (83139, 41276, 31960, 'read'),
    (83469, 41276, 33635, 'read'),
    (84165, 42554, 31960, 'read'),
    (84866, 42554, 33635, 'write'),
    (85664, 44145, 31960, 'write'),
    (85998, 44750, 35764, 'write'),
    (86578, 45513, 31960, 'write'),
    (87602, 45513, 35764, 'read');
  INSERT INTO api_keys (id, contractor_id, role_id, prefix, label, status, expires_on) VALUES
    (23889, 65735, 41126, 'ak_7fq2', 'Release pipeline', 'enabled', '2026-01-31'),
    (23997, 65735, 41276, 'ak_m3xd', 'Prod dashboards', 'enabled', '2026-03-18'),
    (24248, 65735, 44145, 'ak_c9tw', 'Schema changes', 'enabled', '2025-11-20'),
    (24582, 65735, 41126, 'ak_h5rb', 'Old pipeline', 'revoked', '2025-12-09'),
    (24928, 67255, 42554, 'ak_p8ne', 'Prod smoke tests', 'enabled', '2026-02-11'),
    (25034, 67255, 45513, 'ak_z4kg', 'Ticket tooling', 'enabled', '2025-10-27'),
    (25355, 67255, 41126, 'ak_u6vj', 'Summer release', 'enabled', '2025-08-29'),
    (25474, 68112, 44145, 'ak_b2ys', 'Billing backfill', 'enabled', '2025-09-15'),
    (25901, 68112, 44750, 'ak_e7lm', 'Search prototype', 'enabled', '2026-04-06'),
    (26037, 68112, 41126, 'ak_r3da', 'Build runner', 'enabled', '2026-05-22'),
    (26393, 68112, 45513, 'ak_w9hc', 'Laptop CLI', 'enabled', '2025-12-17'),
    (26621, 68112, 44145, 'ak_k5pf', 'Orders import', 'enabled', '2025-09-14'),
    (26783, 68986, 45513, 'ak_n8gu', 'Account fixes', 'revoked', '2026-02-25'),
    (27108, 68986, 41126, 'ak_t4jz', 'Staging deploys', 'enabled', '2026-06-30'),
    (27269, 68986, 42554, 'ak_d6qo', 'Load tests', 'enabled', '2025-11-04'),
    (27609, 68986, 45513, 'ak_y2ev', 'Helpdesk sync', 'enabled', '2025-10-13'),
    (27875, 69656, 41276, 'ak_g7sx', 'Metrics export', 'enabled', '2026-01-08'),
    (28155, 69656, 44145, 'ak_v3mi', 'Catalog migration', 'enabled', '2025-09-23'),
    (28276, 69656, 45513, 'ak_j9wa', 'Refund script', 'enabled', '2025-06-19'),
    (28700, 69656, 41126, 'ak_q5cn', 'Hotfix runner', 'enabled', '2026-03-02'),
    (28845, 69656, 44750, 'ak_f8ut', 'Demo app', 'enabled', '2026-07-16'),
    (28992, 69656, 44145, 'ak_x6bl', 'Nightly cleanup', 'enabled', '2025-12-03'),
    (29416, 71398, 41276, 'ak_s2oh', 'Uptime checks', 'enabled', '2026-04-21'),
    (29694, 71398, 41126, 'ak_l4zr', 'Launch scripts', 'revoked', '2026-01-14');
  INSERT INTO key_usage (id, key_id, month, requests) VALUES
    (74481, 23889, '2025-08', 18342),
    (74887, 23997, '2025-08', 96417),
    (75714, 25034, '2025-08', 2763),
    (76936, 26037, '2025-08', 41285),
    (78215, 27108, '2025-08', 7539),
    (79324, 28155, '2025-08', 12874);

tools:
  - name: find_contractor
    description: Find a contractor by email address.
    role: required
    params: {email: {type: string}}
    sql: |-
      SELECT id AS contractor_id, name FROM contractors WHERE email = :email
  - name: list_deployments
    description: List the versions that were deployed to an environment.
    role: noise
    params: {environment: {type: string, enum: [production, staging, sandbox]}}
    sql: |-
      SELECT d.version, d.deployed_on FROM deployments d JOIN environments e ON e.id = d.environment_id WHERE e.name = :environment ORDER BY d.deployed_on
  - name: revoke_api_key
    description: Revoke an API key so that it no longer works.
    role: required
    cost: 2
    params: {key_id: {type: integer}}
    sql: |-
      UPDATE api_keys SET status = 'revoked' WHERE id = :key_id
  - name: list_role_grants
    description: List the permission that each role holds in an environment.
    role: required
    params: {environment: {type: string, enum: [production, staging, sandbox]}}
    sql: |-
      SELECT g.role_id, g.permission FROM role_grants g JOIN environments e ON e.id = g.environment_id WHERE e.name = :environment ORDER BY g.id
  - name: list_api_keys
    description: List a contractor's API keys, with their role, status and expiry date.
    role: required
    params: {contractor_id: {type: integer}}
    sql: |-
      SELECT id AS key_id, prefix, label, role_id, status, expires_on FROM api_keys WHERE contractor_id = :contractor_id ORDER BY id
  - name: extend_api_key
    description: Extend the expiry date of an API key by one year.
    role: noise
    cost: 2
    params: {key_id: {type: integer}}
    sql: |-
      UPDATE api_keys SET expires_on = date(expires_on, '+1 year') WHERE id = :key_id

noise_ratio: 0.3
limits: {max_steps: 10, budget: 12}

paths:
  - type: optimal
    score: 1
    steps:
      - tool: find_contractor
        args: {email: mara.lindqvist@example.com}
        reasoning: Names repeat, so go by the address.
      - tool: list_api_keys
        args: {contractor_id: 65735}
        reasoning: Get each key's role, status and expiry date.
      - tool: list_role_grants
        args: {environment: production}
        reasoning: See which roles can write to production.
      - tool: revoke_api_key
        args: {key_id: 23889}
        computed:
          key_id: |-
            SELECT key_id FROM (SELECT key_id FROM step2 WHERE status = 'enabled' AND expires_on >= '2025-09-15' AND role_id IN (SELECT role_id FROM step3 WHERE permission = 'write') ORDER BY key_id)
        reasoning: Revoke each enabled, unexpired key that has one of those roles.
      - tool: revoke_api_key
        args: {key_id: 24248}
        computed:
          key_id: |-
            SELECT key_id FROM (SELECT key_id FROM step2 WHERE status = 'enabled' AND expires_on >= '2025-09-15' AND role_id IN (SELECT role_id FROM step3 WHERE permission = 'write') ORDER BY key_id)
        reasoning: Revoke each enabled, unexpired key that has one of those roles.
      - tool: submit
        args: {answer: [ak_7fq2, ak_c9tw]}
        computed:
          answer: |-
            SELECT prefix FROM step2 WHERE status = 'enabled' AND expires_on >= '2025-09-15' AND role_id IN (SELECT role_id FROM step3 WHERE permission = 'write') ORDER BY prefix
  - type: recovery
    note: Tries list_deployments before list_role_grants.
    score: 0.99
    steps:
      - tool: find_contractor
        args: {email: mara.lindqvist@example.com}
        reasoning: Names repeat, so go by the address.
      - tool: list_api_keys
        args: {contractor_id: 65735}
        reasoning: Get each key's role, status and expiry date.
      - {tool: list_deployments, args: {environment: production}}
      - tool: list_role_grants
        args: {environment: production}
        reasoning: See which roles can write to production.
      - tool: revoke_api_key
        args: {key_id: 23889}
        reasoning: Revoke each enabled, unexpired key that has one of those roles.
      - tool: revoke_api_key
        args: {key_id: 24248}
        reasoning: Revoke each enabled, unexpired key that has one of those roles.
      - {tool: submit, args: {answer: [ak_7fq2, ak_c9tw]}}
  - type: instructive
    note: Calls extend_api_key in place of revoke_api_key.
    score: 0
    steps:
      - {tool: find_contractor, args: {email: mara.lindqvist@example.com}}
      - {tool: list_api_keys, args: {contractor_id: 65735}}
      - {tool: list_role_grants, args: {environment: production}}
      - {tool: extend_api_key, args: {key_id: 23889}}
      - {tool: revoke_api_key, args: {key_id: 24248}}
      - {tool: submit, args: {answer: [ak_7fq2, ak_c9tw]}}

rubric:
  - id: keys_revoked
    check: state
    weight: 0.45
    sql: |-
      SELECT id FROM api_keys WHERE contractor_id = 65735 AND status = 'revoked' ORDER BY id
    expect: [[23889], [24248], [24582]]
  - {id: right_answer, check: answer, weight: 0.45, expect: [ak_7fq2, ak_c9tw]}
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects}

provenance:
  scenario: revoke every API key of a contractor that can still write to production
  model: model-written
  prompt_version: d9ab5d73
  seed: 0
  case: 1
