# yaml-language-server: $schema=.challenge.schema.json
format: 1
id: reassign-failing-build-ticket-b187b7-s0-c1
family: reassign-failing-build-ticket-b187b7
title: Reassign a failing build's ticket to the commit's author
kind: workflow
domain: software
complexity: easy
tags: [ci, tickets, triage]

prompt: >-
  The android-app pipeline is red. Of its failed builds, take the one that started most recently and
  reassign its ticket to whoever wrote that build's commit. Then send me just the commit's SHA, so I
  can bring it up at standup.

seed_sql: |
  CREATE TABLE developers (id INTEGER PRIMARY KEY, name TEXT NOT NULL, email TEXT NOT NULL UNIQUE);
  CREATE TABLE commits (id INTEGER PRIMARY KEY, sha TEXT NOT NULL UNIQUE, message TEXT NOT NULL, author_id INTEGER NOT NULL REFERENCES developers (id), merged_by_id INTEGER NOT NULL REFERENCES developers (id), reverted INTEGER NOT NULL DEFAULT 0);
  CREATE TABLE tickets (id INTEGER PRIMARY KEY, title TEXT NOT NULL, assignee_id INTEGER NOT NULL REFERENCES developers (id), reporter_id INTEGER NOT NULL REFERENCES developers (id));
  CREATE TABLE builds (id INTEGER PRIMARY KEY, pipeline TEXT NOT NULL, started_at TEXT NOT NULL, status TEXT NOT NULL, commit_id INTEGER NOT NULL REFERENCES commits (id), ticket_id INTEGER REFERENCES tickets (id));
  CREATE TABLE pipeline_settings (pipeline TEXT NOT NULL UNIQUE, image TEXT NOT NULL, timeout_minutes INTEGER NOT NULL, paused INTEGER NOT NULL);
  CREATE TABLE deployments (pipeline TEXT NOT NULL, environment TEXT NOT NULL, version TEXT NOT NULL, day TEXT NOT NULL);
  CREATE TABLE commit_files (commit_id INTEGER NOT NULL REFERENCES commits (id), path TEXT NOT NULL);
  CREATE TABLE commit_scans (commit_id INTEGER NOT NULL REFERENCES commits (id), scanner TEXT NOT NULL, verdict TEXT NOT NULL);
  CREATE TABLE runners (hostname TEXT NOT NULL, os TEXT NOT NULL, state TEXT NOT NULL);
  CREATE TABLE feature_flags (flag TEXT NOT NULL, environment TEXT NOT NULL, enabled INTEGER NOT NULL);
  CREATE TABLE milestones (title TEXT NOT NULL, due_on TEXT NOT NULL);
  INSERT INTO developers (id, name, email) VALUES
    (19754, 'Marta Kowalska', 'marta@example.com'),
    (19786, 'Daniel Kim', 'daniel.kim@example.com'),
    (20761, 'Daniel Kim', 'dkim@example.com'),
    (21760, 'Amara Okafor', 'amara@example.com'),
    (22408, 'Ravi Menon', 'ravi@example.com'),
    (23442, 'Lucia Ferraro', 'lucia@example.com'),
    (24161, 'Tobias Lind', 'tobias@example.com'),
    (24475, 'Yasmin Farouk', 'yasmin@example.com');
  INSERT INTO pipeline_settings (pipeline, image, timeout_minutes, paused) VALUES
    ('payments-api', 'temurin-jdk', 35, 0),
    ('web-storefront', 'node-lts', 25, 0),
    ('search-indexer', 'rust-stable', 50, 0),
    ('auth-service', 'golang-alpine', 20, 0),
    ('android-app', 'android-sdk', 55, 0);
  INSERT INTO deployments (pipeline, environment, version, day) VALUES
    ('payments-api', 'production', 'v4.8.1', '2025-05-27'),
    ('web-storefront', 'staging', 'v9.3.0', '2025-06-01'),
    ('search-indexer', 'production', 'v2.6.4', '2025-05-22'),
    ('auth-service', 'staging', 'v5.1.7', '2025-06-02'),
    ('android-app', 'beta', 'v7.4.2', '2025-05-29');
  INSERT INTO runners (hostname, os, state) VALUES
    ('runner-ash', 'linux', 'busy'),
    ('runner-birch', 'linux', 'idle'),
    ('runner-cedar', 'macos', 'offline');
  INSERT INTO feature_flags (flag, environment, enabled) VALUES
    ('express_checkout', 'production', 1),
    ('passkey_login', 'staging', 1),
    ('voice_search', 'staging', 0);
  INSERT INTO milestones (title, due_on) VALUES
    ('Summer release', '2025-07-15'),
    ('Accessibility audit', '2025-08-29');
  INSERT INTO commits (id, sha, message, author_id, merged_by_id, reverted) VALUES
    (33775, 'a4f9c2e', 'Round tax per invoice line', 19786, 23442, 0),
    (34382, 'e7b3d8a', 'Rework stemming rules', 22408, 19754, 0),
    (34670, 'c9d1f6b', 'Retry declined card captures', 20761, 23442, 0),
    (35123, 'b2e8a5f', 'Lazy-load the basket drawer', 19754, 21760, 0),
    (35455, 'f6a7c3d', 'Shorten session lifetime', 19786, 22408, 0),
    (35889, 'd3c5e9b', 'Add offline photo queue', 23442, 20761, 0),
    (36197, 'a8e2b7c', 'Upgrade the date picker', 21760, 19786, 0),
    (36625, 'c1f4d9e', 'Split shards by locale', 19754, 22408, 0),
    (37124, 'e5d6a1f', 'Cache key lookups', 21760, 19754, 0),
    (37606, 'b7a3f8d', 'Migrate the settings screen', 22408, 19786, 0),
    (37885, 'f2b9e4a', 'Tidy refund logging', 21760, 19754, 0),
    (38159, 'd8f1b6c', 'Update footer links', 23442, 20761, 0),
    (38787, 'a6c8d2b', 'Refresh synonym list', 19786, 21760, 0),
    (39070, 'c4e7a9d', 'Clarify lockout wording', 20761, 23442, 0),
    (39478, 'e1a5c7f', 'Replace launcher icons', 19754, 21760, 0);
  INSERT INTO tickets (id, title, assignee_id, reporter_id) VALUES
    (26827, 'Invoice totals test fails', 19786, 24475),
    (27316, 'Shard migration times out', 24161, 24475),
    (27822, 'Basket snapshot mismatch', 24161, 24475),
    (28388, 'Capture retry test hangs', 24161, 24475),
    (29078, 'Settings screen does not compile', 24475, 24161),
    (29576, 'Session refresh test fails', 24475, 24161),
    (30396, 'Date picker breaks the bundle', 24475, 24161),
    (31287, 'Relevance suite regression', 24161, 24475),
    (31910, 'Photo queue test crashes', 24161, 24475),
    (31941, 'Key cache race in tests', 21760, 24161);
  INSERT INTO commit_files (commit_id, path) VALUES
    (33775, 'src/invoice/Tax.java'),
    (34382, 'src/analysis/stem.rs'),
    (34670, 'src/capture/Retry.java'),
    (35123, 'src/basket/Drawer.tsx'),
    (35455, 'session/lifetime.go'),
    (35889, 'app/photos/Queue.kt'),
    (36197, 'package.json'),
    (36625, 'src/shards/locale.rs'),
    (37124, 'keys/cache.go'),
    (37606, 'app/settings/Screen.kt');
  INSERT INTO commit_scans (commit_id, scanner, verdict) VALUES
    (34382, 'licences', 'clean'),
    (34670, 'static analysis', 'warnings'),
    (35455, 'static analysis', 'clean'),
    (35889, 'licences', 'clean'),
    (36197, 'dependencies', 'warnings');
  INSERT INTO builds (id, pipeline, started_at, status, commit_id, ticket_id) VALUES
    (12273, 'payments-api', '2025-06-02 09:14', 'failed', 33775, 26827),
    (13010, 'payments-api', '2025-06-04 15:37', 'failed', 34670, 28388),
    (13221, 'payments-api', '2025-06-05 08:21', 'cancelled', 37885, NULL),
    (13551, 'web-storefront', '2025-06-05 11:48', 'failed', 36197, 30396),
    (14014, 'web-storefront', '2025-06-03 16:05', 'failed', 35123, 27822),
    (14305, 'web-storefront', '2025-06-01 10:32', 'passed', 38159, NULL),
    (15028, 'search-indexer', '2025-06-06 13:26', 'running', 38787, NULL),
    (15219, 'search-indexer', '2025-06-06 09:53', 'failed', 34382, 31287),
    (15457, 'search-indexer', '2025-06-06 07:19', 'failed', 36625, 27316),
    (15957, 'auth-service', '2025-05-30 14:44', 'failed', 37124, 31941),
    (16377, 'auth-service', '2025-06-02 12:08', 'passed', 39070, NULL),
    (16948, 'auth-service', '2025-06-04 17:29', 'failed', 35455, 29576),
    (17336, 'android-app', '2025-06-05 18:11', 'failed', 35889, 31910),
    (17637, 'android-app', '2025-06-06 08:46', 'cancelled', 39478, NULL),
    (18177, 'android-app', '2025-06-03 09:57', 'failed', 37606, 29078);

tools:
  - name: get_commit
    description: Show a commit's SHA and message, who wrote it and who merged it.
    role: required
    params: {commit_id: {type: integer}}
    sql: |-
      SELECT sha, message, author_id, merged_by_id FROM commits WHERE id = :commit_id
  - name: list_deployments
    description: List a pipeline's deployments, with their environment, version and day.
    role: noise
    params: {pipeline: {type: string}}
    sql: |-
      SELECT environment, version, day FROM deployments WHERE pipeline = :pipeline ORDER BY day
  - name: list_builds
    description: List a pipeline's builds, with their start time, status, commit and ticket.
    role: required
    params: {pipeline: {type: string}}
    sql: |-
      SELECT started_at, status, commit_id, ticket_id FROM builds WHERE pipeline = :pipeline ORDER BY id
  - name: set_ticket_assignee
    description: Make a developer the assignee of a ticket, replacing the current one.
    role: required
    cost: 2
    params: {ticket_id: {type: integer}, developer_id: {type: integer}}
    sql: |-
      UPDATE tickets SET assignee_id = :developer_id WHERE id = :ticket_id

noise_ratio: 0.2
limits: {max_steps: 8, budget: 8}

paths:
  - type: optimal
    score: 1
    steps:
      - tool: list_builds
        args: {pipeline: android-app}
        pick: {where: {status: failed}, max: started_at}
        reasoning: Find the failed build that started last, with its commit and ticket.
      - tool: get_commit
        args: {commit_id: 35889}
        reasoning: Look up the commit's author and its SHA.
      - tool: set_ticket_assignee
        args: {ticket_id: 31910, developer_id: 23442}
        reasoning: Give the ticket to the author, not to the person who merged the commit.
      - {tool: submit, args: {answer: d3c5e9b}}
  - type: recovery
    note: Tries list_deployments before list_builds.
    score: 0.98
    steps:
      - {tool: list_deployments, args: {pipeline: android-app}}
      - tool: list_builds
        args: {pipeline: android-app}
        pick: {where: {status: failed}, max: started_at}
        reasoning: Find the failed build that started last, with its commit and ticket.
      - tool: get_commit
        args: {commit_id: 35889}
        reasoning: Look up the commit's author and its SHA.
      - tool: set_ticket_assignee
        args: {ticket_id: 31910, developer_id: 23442}
        reasoning: Give the ticket to the author, not to the person who merged the commit.
      - {tool: submit, args: {answer: d3c5e9b}}
  - type: instructive
    note: Takes the row of list_builds with status = 'failed' and the smallest started_at.
    score: 0
    steps:
      - tool: list_builds
        args: {pipeline: android-app}
        pick: {where: {status: failed}, min: started_at}
      - {tool: get_commit, args: {commit_id: 37606}}
      - {tool: set_ticket_assignee, args: {ticket_id: 29078, developer_id: 22408}}
      - {tool: submit, args: {answer: b7a3f8d}}

rubric:
  - id: reassigned
    check: state
    weight: 0.45
    sql: |-
      SELECT assignee_id FROM tickets WHERE id = 31910
    expect: [[23442]]
  - {id: right_answer, check: answer, weight: 0.45, expect: d3c5e9b}
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects}

provenance:
  scenario: reassign a failing build's ticket to whoever wrote the commit
  model: model-written
  prompt_version: fabd0571
  seed: 0
  case: 1
