# yaml-language-server: $schema=.challenge.schema.json
format: 2
id: revoke-contractor-production-keys-2a5d9e-s0-c1
family: revoke-contractor-production-keys-2a5d9e
title: Revoke a contractor's API keys that can write to production
kind: workflow
domain: software
complexity: medium
tags: [access-control, api-keys]

prompt: >-
  Our contractor naomi.takeda@example.com is moving to other work. Please revoke every API key of
  theirs that can still write to production, meaning that it is enabled, hasn't expired, and its
  role has write permission there, whatever the label says. Today is 2021-09-15, and a key still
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
    (55434, 'Naomi Takeda', 'n.takeda@example.org', 0),
    (57223, 'Naomi Takeda', 'naomi.takeda@example.com', 0),
    (57781, 'Damian Lundy', 'damian.lundy@example.net', 0),
    (58719, 'Chiara Ibarra', 'chiara.ibarra@example.org', 0),
    (59945, 'Kenji Kimura', 'kenji.kimura@example.com', 0),
    (60708, 'Chiara Ibarra', 'cibarra@example.net', 0);
  INSERT INTO environments (id, name, frozen) VALUES
    (22023, 'sandbox', 0),
    (23859, 'staging', 0),
    (27122, 'production', 0);
  INSERT INTO roles (id, name) VALUES
    (32024, 'Prototyper'),
    (33253, 'Migrator'),
    (33842, 'Support engineer'),
    (34679, 'Tester'),
    (36598, 'Deployer'),
    (36757, 'Observer');
  INSERT INTO subscriptions (id, email, mailing_list) VALUES
    (64153, 'kenji.kimura@example.com', 'release-notes'),
    (64552, 'n.takeda@example.org', 'qa-weekly'),
    (66038, 'naomi.takeda@example.com', 'release-notes'),
    (66966, 'chiara.ibarra@example.org', 'platform-news'),
    (68233, 'damian.lundy@example.net', 'database-guild');
  INSERT INTO incidents (title, severity, opened_on) VALUES
    ('Slow checkout responses', 'major', '2021-08-21'),
    ('Delayed email digests', 'minor', '2021-09-04');
  INSERT INTO services (name, team, language) VALUES
    ('search', 'Discovery', 'Rust'),
    ('notifier', 'Messaging', 'Python'),
    ('checkout', 'Payments', 'Go');
  INSERT INTO licenses (product, seats, renews_on) VALUES
    ('Figma', 35, '2022-02-01'),
    ('JetBrains', 48, '2022-05-01');
  INSERT INTO devices (id, contractor_id, model, asset_tag) VALUES
    (47479, 55434, 'MacBook Air', 'LT-4274'),
    (49184, 58719, 'Framework 13', 'LT-1925'),
    (49878, 57781, 'Dell XPS 13', 'LT-3062'),
    (50644, 59945, 'MacBook Pro', 'LT-5188'),
    (52694, 57223, 'ThinkPad T14', 'LT-3607');
  INSERT INTO deployments (id, environment_id, version, deployed_on) VALUES
    (13858, 22023, 'v5.0.0-alpha', '2021-08-26'),
    (15093, 23859, 'v4.20.0-rc1', '2021-09-11'),
    (16216, 27122, 'v4.19.0', '2021-09-10'),
    (18188, 27122, 'v4.18.2', '2021-09-02');
  INSERT INTO role_grants (id, role_id, environment_id, permission) VALUES
    (39886, 36598, 27122, 'write'),
    (40871, 32024, 22023, 'write'),
    (41269, 33253, 27122, 'write'),
    (41572, 36757, 23859, 'read'),
    (42380, 34679, 27122, 'read'),
    (43251, 36598, 23859, 'write'),
    (43280, 33842, 27122, 'write'),
    (44454, 33842, 22023, 'read'),
    (44790, 34679, 23859, 'write'),
    (45351, 36757, 27122, 'read');
  INSERT INTO api_keys (id, contractor_id, role_id, prefix, label, status, expires_on) VALUES
    (79867, 58719, 36598, 'ak_q5cn', 'Hotfix runner', 'enabled', '2022-03-02'),
    (80170, 57781, 32024, 'ak_e7lm', 'Search prototype', 'enabled', '2022-04-06'),
    (80325, 60708, 36757, 'ak_s2oh', 'Uptime checks', 'enabled', '2022-04-21'),
    (80541, 59945, 33842, 'ak_n8gu', 'Account fixes', 'revoked', '2022-02-25'),
    (80825, 55434, 33842, 'ak_z4kg', 'Ticket tooling', 'enabled', '2021-10-27'),
    (81079, 60708, 36598, 'ak_l4zr', 'Launch scripts', 'revoked', '2022-01-14'),
    (81288, 55434, 36598, 'ak_u6vj', 'Summer release', 'enabled', '2021-08-29'),
    (81622, 57781, 33253, 'ak_k5pf', 'Orders import', 'enabled', '2021-09-14'),
    (81758, 59945, 34679, 'ak_d6qo', 'Load tests', 'enabled', '2021-11-04'),
    (81984, 57781, 33253, 'ak_b2ys', 'Billing backfill', 'enabled', '2021-09-15'),
    (82341, 57223, 36598, 'ak_7fq2', 'Release pipeline', 'enabled', '2022-01-31'),
    (82638, 58719, 33253, 'ak_v3mi', 'Catalog migration', 'enabled', '2021-09-23'),
    (82830, 59945, 33842, 'ak_y2ev', 'Helpdesk sync', 'enabled', '2021-10-13'),
    (83157, 58719, 33253, 'ak_x6bl', 'Nightly cleanup', 'enabled', '2021-12-03'),
    (83189, 55434, 34679, 'ak_p8ne', 'Prod smoke tests', 'enabled', '2022-02-11'),
    (83523, 58719, 36757, 'ak_g7sx', 'Metrics export', 'enabled', '2022-01-08'),
    (83720, 57781, 33842, 'ak_w9hc', 'Laptop CLI', 'enabled', '2021-12-17'),
    (84057, 57223, 33253, 'ak_c9tw', 'Schema changes', 'enabled', '2021-11-20'),
    (84281, 59945, 36598, 'ak_t4jz', 'Staging deploys', 'enabled', '2022-06-30'),
    (84544, 57223, 36598, 'ak_h5rb', 'Old pipeline', 'revoked', '2021-12-09'),
    (84856, 57223, 36757, 'ak_m3xd', 'Prod dashboards', 'enabled', '2022-03-18'),
    (84950, 57781, 36598, 'ak_r3da', 'Build runner', 'enabled', '2022-05-22'),
    (85248, 58719, 33842, 'ak_j9wa', 'Refund script', 'enabled', '2021-06-19'),
    (85551, 58719, 32024, 'ak_f8ut', 'Demo app', 'enabled', '2022-07-16');
  INSERT INTO key_usage (id, key_id, month, requests) VALUES
    (72568, 84950, '2021-08', 41285),
    (73532, 84856, '2021-08', 96417),
    (74642, 82341, '2021-08', 18342),
    (75241, 84281, '2021-08', 7539),
    (76502, 80825, '2021-08', 2763),
    (77563, 82638, '2021-08', 12874);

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
        args: {email: naomi.takeda@example.com}
        reasoning: Names repeat, so go by the address.
      - tool: list_api_keys
        args: {contractor_id: 57223}
        reasoning: Get each key's role, status and expiry date.
      - tool: list_role_grants
        args: {environment: production}
        reasoning: See which roles can write to production.
      - tool: revoke_api_key
        args: {key_id: 82341}
        computed:
          key_id: |-
            SELECT key_id FROM (SELECT key_id FROM step2 WHERE status = 'enabled' AND expires_on >= '2021-09-15' AND role_id IN (SELECT role_id FROM step3 WHERE permission = 'write') ORDER BY key_id)
        reasoning: Revoke each enabled, unexpired key that has one of those roles.
      - tool: revoke_api_key
        args: {key_id: 84057}
        computed:
          key_id: |-
            SELECT key_id FROM (SELECT key_id FROM step2 WHERE status = 'enabled' AND expires_on >= '2021-09-15' AND role_id IN (SELECT role_id FROM step3 WHERE permission = 'write') ORDER BY key_id)
        reasoning: Revoke each enabled, unexpired key that has one of those roles.
      - tool: submit
        args: {answer: [ak_7fq2, ak_c9tw]}
        computed:
          answer: |-
            SELECT prefix FROM step2 WHERE status = 'enabled' AND expires_on >= '2021-09-15' AND role_id IN (SELECT role_id FROM step3 WHERE permission = 'write') ORDER BY prefix
  - type: recovery
    note: Tries list_deployments before list_role_grants.
    score: 0.99
    steps:
      - tool: find_contractor
        args: {email: naomi.takeda@example.com}
        reasoning: Names repeat, so go by the address.
      - tool: list_api_keys
        args: {contractor_id: 57223}
        reasoning: Get each key's role, status and expiry date.
      - {tool: list_deployments, args: {environment: production}}
      - tool: list_role_grants
        args: {environment: production}
        reasoning: See which roles can write to production.
      - tool: revoke_api_key
        args: {key_id: 82341}
        reasoning: Revoke each enabled, unexpired key that has one of those roles.
      - tool: revoke_api_key
        args: {key_id: 84057}
        reasoning: Revoke each enabled, unexpired key that has one of those roles.
      - {tool: submit, args: {answer: [ak_7fq2, ak_c9tw]}}
  - type: instructive
    note: Calls extend_api_key in place of revoke_api_key.
    score: 0
    steps:
      - {tool: find_contractor, args: {email: naomi.takeda@example.com}}
      - {tool: list_api_keys, args: {contractor_id: 57223}}
      - {tool: list_role_grants, args: {environment: production}}
      - {tool: extend_api_key, args: {key_id: 82341}}
      - {tool: revoke_api_key, args: {key_id: 84057}}
      - {tool: submit, args: {answer: [ak_7fq2, ak_c9tw]}}

rubric:
  - id: keys_revoked
    check: state
    weight: 0.45
    sql: |-
      SELECT id FROM api_keys WHERE contractor_id = 57223 AND status = 'revoked' ORDER BY id
    expect: [[82341], [84057], [84544]]
  - id: right_answer
    check: answer
    weight: 0.45
    expect: [ak_7fq2, ak_c9tw]
    after_writes: true
    rests_on: [ak_7fq2, "2022-01-31", ak_c9tw, "2021-11-20"]
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects}

provenance:
  scenario: revoke every API key of a contractor that can still write to production
  model: model-written
  prompt_version: d9ab5d73
  seed: 0
  case: 1
