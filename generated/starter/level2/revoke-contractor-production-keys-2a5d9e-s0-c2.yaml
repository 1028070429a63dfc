# yaml-language-server: $schema=.challenge.schema.json
format: 2
id: revoke-contractor-production-keys-2a5d9e-s0-c2
family: revoke-contractor-production-keys-2a5d9e
title: Revoke a contractor's API keys that can write to production
kind: workflow
domain: software
complexity: medium
tags: [access-control, api-keys]

prompt: >-
  Our contractor d.gorski@example.org is moving to other work. Please revoke every API key of theirs
  that can still write to production, meaning that it is enabled, hasn't expired, and its role has
  write permission there, whatever the label says. Today is 2018-09-15, and a key still works on its
  expiry date. Leave their other keys as they are, expired ones included. Then send me just the
  prefixes of the keys you revoked, as a list.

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
    (30458, 'Paloma Dalgaard', 'paloma.dalgaard@example.com', 0),
    (32068, 'Dmitri Gorski', 'dmitri.gorski@example.com', 0),
    (32988, 'Dmitri Gorski', 'd.gorski@example.org', 0),
    (33246, 'Alba Vogel', 'avogel@example.net', 0),
    (34445, 'Miriam Yoon', 'miriam.yoon@example.net', 0),
    (35401, 'Alba Vogel', 'alba.vogel@example.org', 0);
  INSERT INTO environments (id, name, frozen) VALUES
    (14290, 'production', 0),
    (16259, 'staging', 0),
    (19524, 'sandbox', 0);
  INSERT INTO roles (id, name) VALUES
    (54519, 'Prototyper'),
    (55630, 'Support engineer'),
    (56601, 'Migrator'),
    (57287, 'Observer'),
    (58600, 'Deployer'),
    (58948, 'Tester');
  INSERT INTO subscriptions (id, email, mailing_list) VALUES
    (79857, 'd.gorski@example.org', 'qa-weekly'),
    (81092, 'dmitri.gorski@example.com', 'release-notes'),
    (81804, 'alba.vogel@example.org', 'platform-news'),
    (83032, 'miriam.yoon@example.net', 'database-guild'),
    (83851, 'paloma.dalgaard@example.com', 'release-notes');
  INSERT INTO incidents (title, severity, opened_on) VALUES
    ('Slow checkout responses', 'major', '2018-08-21'),
    ('Delayed email digests', 'minor', '2018-09-04');
  INSERT INTO services (name, team, language) VALUES
    ('notifier', 'Messaging', 'Python'),
    ('search', 'Discovery', 'Rust'),
    ('checkout', 'Payments', 'Go');
  INSERT INTO licenses (product, seats, renews_on) VALUES
    ('JetBrains', 48, '2019-05-01'),
    ('Figma', 35, '2019-02-01');
  INSERT INTO devices (id, contractor_id, model, asset_tag) VALUES
    (45507, 32068, 'ThinkPad T14', 'LT-7320'),
    (46887, 30458, 'MacBook Pro', 'LT-8901'),
    (48448, 34445, 'Dell XPS 13', 'LT-6775'),
    (49143, 35401, 'Framework 13', 'LT-5638'),
    (50954, 32988, 'MacBook Air', 'LT-7987');
  INSERT INTO deployments (id, environment_id, version, deployed_on) VALUES
    (62908, 16259, 'v4.20.0-rc1', '2018-09-11'),
    (64299, 19524, 'v5.0.0-alpha', '2018-08-26'),
    (64849, 14290, 'v4.18.2', '2018-09-02'),
    (67270, 14290, 'v4.19.0', '2018-09-10');
  INSERT INTO role_grants (id, role_id, environment_id, permission) VALUES
    (38296, 58948, 16259, 'write'),
    (39303, 57287, 16259, 'read'),
    (39896, 55630, 14290, 'write'),
    (40543, 58600, 14290, 'write'),
    (40845, 54519, 19524, 'write'),
    (41738, 57287, 14290, 'read'),
    (41889, 55630, 19524, 'read'),
    (42611, 58600, 16259, 'write'),
    (43325, 58948, 14290, 'read'),
    (43729, 56601, 14290, 'write');
  INSERT INTO api_keys (id, contractor_id, role_id, prefix, label, status, expires_on) VALUES
    (23777, 32068, 56601, 'ak_c9tw', 'Schema changes', 'enabled', '2018-11-20'),
    (24201, 35401, 56601, 'ak_x6bl', 'Nightly cleanup', 'enabled', '2018-12-03'),
    (24420, 34445, 58600, 'ak_r3da', 'Build runner', 'enabled', '2019-05-22'),
    (24572, 32068, 58600, 'ak_7fq2', 'Release pipeline', 'enabled', '2019-01-31'),
    (24816, 34445, 56601, 'ak_k5pf', 'Orders import', 'enabled', '2018-09-14'),
    (25168, 35401, 57287, 'ak_g7sx', 'Metrics export', 'enabled', '2019-01-08'),
    (25427, 32068, 58600, 'ak_h5rb', 'Old pipeline', 'revoked', '2018-12-09'),
    (25637, 32068, 57287, 'ak_m3xd', 'Prod dashboards', 'enabled', '2019-03-18'),
    (25837, 32988, 55630, 'ak_z4kg', 'Ticket tooling', 'enabled', '2018-10-27'),
    (26027, 34445, 55630, 'ak_w9hc', 'Laptop CLI', 'enabled', '2018-12-17'),
    (26248, 30458, 58600, 'ak_t4jz', 'Staging deploys', 'enabled', '2019-06-30'),
    (26575, 35401, 58600, 'ak_q5cn', 'Hotfix runner', 'enabled', '2019-03-02'),
    (26718, 32988, 58948, 'ak_p8ne', 'Prod smoke tests', 'enabled', '2019-02-11'),
    (27109, 32988, 58600, 'ak_u6vj', 'Summer release', 'enabled', '2018-08-29'),
    (27406, 33246, 58600, 'ak_l4zr', 'Launch scripts', 'revoked', '2019-01-14'),
    (27687, 30458, 55630, 'ak_y2ev', 'Helpdesk sync', 'enabled', '2018-10-13'),
    (27860, 30458, 58948, 'ak_d6qo', 'Load tests', 'enabled', '2018-11-04'),
    (28072, 35401, 54519, 'ak_f8ut', 'Demo app', 'enabled', '2019-07-16'),
    (28440, 30458, 55630, 'ak_n8gu', 'Account fixes', 'revoked', '2019-02-25'),
    (28647, 33246, 57287, 'ak_s2oh', 'Uptime checks', 'enabled', '2019-04-21'),
    (28962, 35401, 55630, 'ak_j9wa', 'Refund script', 'enabled', '2018-06-19'),
    (29184, 35401, 56601, 'ak_v3mi', 'Catalog migration', 'enabled', '2018-09-23'),
    (29350, 34445, 54519, 'ak_e7lm', 'Search prototype', 'enabled', '2019-04-06'),
    (29495, 34445, 56601, 'ak_b2ys', 'Billing backfill', 'enabled', '2018-09-15');
  INSERT INTO key_usage (id, key_id, month, requests) VALUES
    (71587, 25637, '2018-08', 96417),
    (71961, 25837, '2018-08', 2763),
    (73294, 24420, '2018-08', 41285),
    (74601, 24572, '2018-08', 18342),
    (75775, 26248, '2018-08', 7539),
    (76309, 29184, '2018-08', 12874);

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
        args: {email: d.gorski@example.org}
        reasoning: Names repeat, so go by the address.
      - tool: list_api_keys
        args: {contractor_id: 32988}
        reasoning: Get each key's role, status and expiry date.
      - tool: list_role_grants
        args: {environment: production}
        reasoning: See which roles can write to production.
      - tool: revoke_api_key
        args: {key_id: 25837}
        computed:
          key_id: |-
            SELECT key_id FROM (SELECT key_id FROM step2 WHERE status = 'enabled' AND expires_on >= '2018-09-15' AND role_id IN (SELECT role_id FROM step3 WHERE permission = 'write') ORDER BY key_id)
        reasoning: Revoke each enabled, unexpired key that has one of those roles.
      - tool: submit
        args: {answer: [ak_z4kg]}
        computed:
          answer: |-
            SELECT prefix FROM step2 WHERE status = 'enabled' AND expires_on >= '2018-09-15' AND role_id IN (SELECT role_id FROM step3 WHERE permission = 'write') ORDER BY prefix
  - type: recovery
    note: Tries list_deployments before list_role_grants.
    score: 0.98
    steps:
      - tool: find_contractor
        args: {email: d.gorski@example.org}
        reasoning: Names repeat, so go by the address.
      - tool: list_api_keys
        args: {contractor_id: 32988}
        reasoning: Get each key's role, status and expiry date.
      - {tool: list_deployments, args: {environment: production}}
      - tool: list_role_grants
        args: {environment: production}
        reasoning: See which roles can write to production.
      - tool: revoke_api_key
        args: {key_id: 25837}
        reasoning: Revoke each enabled, unexpired key that has one of those roles.
      - {tool: submit, args: {answer: [ak_z4kg]}}
  - type: instructive
    note: Stops before revoke_api_key.
    score: 0
    steps:
      - {tool: find_contractor, args: {email: d.gorski@example.org}}
      - {tool: list_api_keys, args: {contractor_id: 32988}}
      - {tool: list_role_grants, args: {environment: production}}
      - {tool: submit, args: {answer: [ak_z4kg]}}

rubric:
  - id: keys_revoked
    check: state
    weight: 0.45
    sql: |-
      SELECT id FROM api_keys WHERE contractor_id = 32988 AND status = 'revoked' ORDER BY id
    expect: [[25837]]
  - id: right_answer
    check: answer
    weight: 0.45
    expect: [ak_z4kg]
    after_writes: true
    rests_on: [ak_z4kg, "2018-10-27"]
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects}

provenance:
  scenario: revoke every API key of a contractor that can still write to production
  model: model-written
  prompt_version: d9ab5d73
  seed: 0
  case: 2
