# yaml-language-server: $schema=.workflow-blueprint.schema.json
type: blueprint
format: 2
kind: workflow
family: revoke-contractor-production-keys-2a5d9e
complexity: medium

provenance:
  scenario: revoke every API key of a contractor that can still write to production
  model: model-written
  prompt_version: d9ab5d73

name: revoke-contractor-production-keys
title: Revoke a contractor's API keys that can write to production
domain: software
tags: [access-control, api-keys]

seed_sql: |-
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
  INSERT INTO contractors VALUES (101, 'Mara Lindqvist', 'mara.lindqvist@example.com', 0), (102, 'Mara Lindqvist', 'm.lindqvist@example.org', 0), (103, 'Tunde Bakare', 'tunde.bakare@example.net', 0), (104, 'Priya Raman', 'priya.raman@example.com', 0), (105, 'Diego Ferraz', 'diego.ferraz@example.org', 0), (106, 'Diego Ferraz', 'dferraz@example.net', 0);
  INSERT INTO environments VALUES (201, 'production', 0), (202, 'staging', 0), (203, 'sandbox', 0);
  INSERT INTO roles VALUES (301, 'Deployer'), (302, 'Observer'), (303, 'Tester'), (304, 'Migrator'), (305, 'Prototyper'), (306, 'Support engineer');
  INSERT INTO role_grants VALUES (401, 301, 201, 'write'), (402, 301, 202, 'write'), (403, 302, 201, 'read'), (404, 302, 202, 'read'), (405, 303, 201, 'read'), (406, 303, 202, 'write'), (407, 304, 201, 'write'), (408, 305, 203, 'write'), (409, 306, 201, 'write'), (410, 306, 203, 'read');
  INSERT INTO api_keys VALUES (501, 101, 301, 'ak_7fq2', 'Release pipeline', 'enabled', '2026-01-31'), (502, 101, 302, 'ak_m3xd', 'Prod dashboards', 'enabled', '2026-03-18'), (503, 101, 304, 'ak_c9tw', 'Schema changes', 'enabled', '2025-11-20'), (504, 101, 301, 'ak_h5rb', 'Old pipeline', 'revoked', '2025-12-09'), (505, 102, 303, 'ak_p8ne', 'Prod smoke tests', 'enabled', '2026-02-11'), (506, 102, 306, 'ak_z4kg', 'Ticket tooling', 'enabled', '2025-10-27'), (507, 102, 301, 'ak_u6vj', 'Summer release', 'enabled', '2025-08-29'), (508, 103, 304, 'ak_b2ys', 'Billing backfill', 'enabled', '2025-09-15'), (509, 103, 305, 'ak_e7lm', 'Search prototype', 'enabled', '2026-04-06'), (510, 103, 301, 'ak_r3da', 'Build runner', 'enabled', '2026-05-22'), (511, 103, 306, 'ak_w9hc', 'Laptop CLI', 'enabled', '2025-12-17'), (512, 103, 304, 'ak_k5pf', 'Orders import', 'enabled', '2025-09-14'), (513, 104, 306, 'ak_n8gu', 'Account fixes', 'revoked', '2026-02-25'), (514, 104, 301, 'ak_t4jz', 'Staging deploys', 'enabled', '2026-06-30'), (515, 104, 303, 'ak_d6qo', 'Load tests', 'enabled', '2025-11-04'), (516, 104, 306, 'ak_y2ev', 'Helpdesk sync', 'enabled', '2025-10-13'), (517, 105, 302, 'ak_g7sx', 'Metrics export', 'enabled', '2026-01-08'), (518, 105, 304, 'ak_v3mi', 'Catalog migration', 'enabled', '2025-09-23'), (519, 105, 306, 'ak_j9wa', 'Refund script', 'enabled', '2025-06-19'), (520, 105, 301, 'ak_q5cn', 'Hotfix runner', 'enabled', '2026-03-02'), (521, 105, 305, 'ak_f8ut', 'Demo app', 'enabled', '2026-07-16'), (522, 105, 304, 'ak_x6bl', 'Nightly cleanup', 'enabled', '2025-12-03'), (523, 106, 302, 'ak_s2oh', 'Uptime checks', 'enabled', '2026-04-21'), (524, 106, 301, 'ak_l4zr', 'Launch scripts', 'revoked', '2026-01-14');
  INSERT INTO subscriptions VALUES (601, 'mara.lindqvist@example.com', 'release-notes'), (602, 'm.lindqvist@example.org', 'qa-weekly'), (603, 'tunde.bakare@example.net', 'database-guild'), (604, 'priya.raman@example.com', 'release-notes'), (605, 'diego.ferraz@example.org', 'platform-news');
  INSERT INTO devices VALUES (701, 101, 'ThinkPad T14', 'LT-4471'), (702, 102, 'MacBook Air', 'LT-5138'), (703, 103, 'Dell XPS 13', 'LT-3926'), (704, 104, 'MacBook Pro', 'LT-6052'), (705, 105, 'Framework 13', 'LT-2789');
  INSERT INTO deployments VALUES (801, 201, 'v4.18.2', '2025-09-02'), (802, 201, 'v4.19.0', '2025-09-10'), (803, 202, 'v4.20.0-rc1', '2025-09-11'), (804, 203, 'v5.0.0-alpha', '2025-08-26');
  INSERT INTO key_usage VALUES (901, 501, '2025-08', 18342), (902, 502, '2025-08', 96417), (903, 506, '2025-08', 2763), (904, 510, '2025-08', 41285), (905, 514, '2025-08', 7539), (906, 518, '2025-08', 12874);
  INSERT INTO incidents VALUES ('Slow checkout responses', 'major', '2025-08-21'), ('Delayed email digests', 'minor', '2025-09-04');
  INSERT INTO services VALUES ('checkout', 'Payments', 'Go'), ('search', 'Discovery', 'Rust'), ('notifier', 'Messaging', 'Python');
  INSERT INTO licenses VALUES ('Figma', 35, '2026-02-01'), ('JetBrains', 48, '2026-05-01');

tools:
  - name: find_contractor
    description: Find a contractor by email address.
    params:
      - {name: email, type: string}
    sql: |-
      SELECT id AS contractor_id, name FROM contractors WHERE email = :email
  - name: list_api_keys
    description: List a contractor's API keys, with their role, status and expiry date.
    params:
      - {name: contractor_id, type: integer}
    sql: |-
      SELECT id AS key_id, prefix, label, role_id, status, expires_on FROM api_keys WHERE contractor_id = :contractor_id ORDER BY id
  - name: list_role_grants
    description: List the permission that each role holds in an environment.
    params:
      - {name: environment, type: string, enum: [production, staging, sandbox]}
    sql: |-
      SELECT g.role_id, g.permission FROM role_grants g JOIN environments e ON e.id = g.environment_id WHERE e.name = :environment ORDER BY g.id
  - name: revoke_api_key
    description: Revoke an API key so that it no longer works.
    params:
      - {name: key_id, type: integer}
    sql: |-
      UPDATE api_keys SET status = 'revoked' WHERE id = :key_id

distractors:
  - name: find_subscriptions
    description: Find mailing list subscriptions by email address.
    params:
      - {name: email, type: string}
    sql: |-
      SELECT mailing_list FROM subscriptions WHERE email = :email ORDER BY id
  - name: list_devices
    description: List a contractor's devices, with their model and asset tag.
    params:
      - {name: contractor_id, type: integer}
    sql: |-
      SELECT model, asset_tag FROM devices WHERE contractor_id = :contractor_id ORDER BY id
  - name: list_deployments
    description: List the versions that were deployed to an environment.
    params:
      - {name: environment, type: string, enum: [production, staging, sandbox]}
    sql: |-
      SELECT d.version, d.deployed_on FROM deployments d JOIN environments e ON e.id = d.environment_id WHERE e.name = :environment ORDER BY d.deployed_on
  - name: get_key_usage
    description: Show the monthly request totals of an API key.
    params:
      - {name: key_id, type: integer}
    sql: |-
      SELECT month, requests FROM key_usage WHERE key_id = :key_id ORDER BY month
  - name: suspend_contractor
    description: Suspend a contractor's sign-in to the company portal.
    params:
      - {name: contractor_id, type: integer}
    sql: |-
      UPDATE contractors SET suspended = 1 WHERE id = :contractor_id
  - name: extend_api_key
    description: Extend the expiry date of an API key by one year.
    params:
      - {name: key_id, type: integer}
    sql: |-
      UPDATE api_keys SET expires_on = date(expires_on, '+1 year') WHERE id = :key_id
  - name: freeze_environment
    description: Freeze all deployments to an environment.
    params:
      - {name: environment, type: string, enum: [production, staging, sandbox]}
    sql: |-
      UPDATE environments SET frozen = 1 WHERE name = :environment
  - name: list_incidents
    description: List the incidents of a severity, with the day they began.
    params:
      - {name: severity, type: string, enum: [minor, major]}
    sql: |-
      SELECT title, opened_on FROM incidents WHERE severity = :severity ORDER BY opened_on
  - name: get_service
    description: Show the team that owns a service and its language.
    params:
      - {name: service_name, type: string}
    sql: |-
      SELECT team, language FROM services WHERE name = :service_name
  - name: list_licenses
    description: List the software licenses, with their seats and renewal date.
    sql: |-
      SELECT product, seats, renews_on FROM licenses ORDER BY product

cases_sql: |-
  SELECT c.email, c.id AS contractor_id FROM contractors c WHERE EXISTS (SELECT 1 FROM api_keys k JOIN role_grants g ON g.role_id = k.role_id JOIN environments e ON e.id = g.environment_id WHERE k.contractor_id = c.id AND k.status = 'enabled' AND k.expires_on >= '2025-09-15' AND e.name = 'production' AND g.permission = 'write') ORDER BY c.id

request: >-
  Our contractor {email} is moving to other work. Please revoke every API key of theirs that can
  still write to production, meaning that it is enabled, hasn't expired, and its role has write
  permission there, whatever the label says. Today is 2025-09-15, and a key still works on its
  expiry date. Leave their other keys as they are, expired ones included. Then send me just the
  prefixes of the keys you revoked, as a list.

steps:
  - tool: find_contractor
    args:
      - {name: email, source: slot, value: email}
    reasoning: Names repeat, so go by the address.
  - tool: list_api_keys
    args:
      - {name: contractor_id, source: cell, value: step1.contractor_id}
    reasoning: Get each key's role, status and expiry date.
  - tool: list_role_grants
    args:
      - {name: environment, source: literal, value: production}
    reasoning: See which roles can write to production.
  - tool: revoke_api_key
    for_each: >-
      SELECT key_id FROM step2 WHERE status = 'enabled' AND expires_on >= '2025-09-15' AND role_id
      IN (SELECT role_id FROM step3 WHERE permission = 'write') ORDER BY key_id
    args:
      - {name: key_id, source: item, value: key_id}
    reasoning: Revoke each enabled, unexpired key that has one of those roles.

goals:
  - id: keys_revoked
    sql: |-
      SELECT id FROM api_keys WHERE contractor_id = :contractor_id AND status = 'revoked' ORDER BY id
    expect_sql: |-
      SELECT id FROM api_keys WHERE contractor_id = :contractor_id AND (status = 'revoked' OR (status = 'enabled' AND expires_on >= '2025-09-15' AND role_id IN (SELECT g.role_id FROM role_grants g JOIN environments e ON e.id = g.environment_id WHERE e.name = 'production' AND g.permission = 'write'))) ORDER BY id

answer:
  source: query
  value: >-
    SELECT prefix FROM step2 WHERE status = 'enabled' AND expires_on >= '2025-09-15' AND role_id IN
    (SELECT role_id FROM step3 WHERE permission = 'write') ORDER BY prefix
  expect_sql: |-
    SELECT prefix FROM api_keys WHERE contractor_id = :contractor_id AND status = 'enabled' AND expires_on >= '2025-09-15' AND role_id IN (SELECT g.role_id FROM role_grants g JOIN environments e ON e.id = g.environment_id WHERE e.name = 'production' AND g.permission = 'write') ORDER BY prefix
  is_list: true

vary:
  people: [contractors.name]
  codes: [devices.asset_tag]
  dates: years
  shuffle:
    - contractors
    - environments
    - roles
    - role_grants
    - api_keys
    - subscriptions
    - devices
    - deployments
    - key_usage
    - incidents
    - services
    - licenses
