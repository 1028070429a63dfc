# yaml-language-server: $schema=.challenge.schema.json
format: 2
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
    (22076, 'Pablo Urbina', 'pablo@example.com'),
    (22791, 'Hamid Karlsson', 'hamid@example.com'),
    (23183, 'Kofi Babic', 'kofi@example.com'),
    (24044, 'Magnus Haldane', 'magnus.haldane@example.com'),
    (24868, 'Magnus Haldane', 'mhaldane@example.com'),
    (25822, 'Efua Vasquez', 'efua@example.com'),
    (26388, 'Joana Fujimoto', 'joana@example.com'),
    (27018, 'Gideon Aguilar', 'gideon@example.com');
  INSERT INTO pipeline_settings (pipeline, image, timeout_minutes, paused) VALUES
    ('web-storefront', 'node-lts', 25, 0),
    ('search-indexer', 'rust-stable', 50, 0),
    ('android-app', 'android-sdk', 55, 0),
    ('payments-api', 'temurin-jdk', 35, 0),
    ('auth-service', 'golang-alpine', 20, 0);
  INSERT INTO deployments (pipeline, environment, version, day) VALUES
    ('search-indexer', 'production', 'v2.6.4', '2024-05-09'),
    ('payments-api', 'production', 'v4.8.1', '2024-05-14'),
    ('auth-service', 'staging', 'v5.1.7', '2024-05-20'),
    ('android-app', 'beta', 'v7.4.2', '2024-05-16'),
    ('web-storefront', 'staging', 'v9.3.0', '2024-05-19');
  INSERT INTO runners (hostname, os, state) VALUES
    ('runner-cedar', 'macos', 'offline'),
    ('runner-ash', 'linux', 'busy'),
    ('runner-birch', 'linux', 'idle');
  INSERT INTO feature_flags (flag, environment, enabled) VALUES
    ('voice_search', 'staging', 0),
    ('express_checkout', 'production', 1),
    ('passkey_login', 'staging', 1);
  INSERT INTO milestones (title, due_on) VALUES
    ('Accessibility audit', '2024-08-16'),
    ('Summer release', '2024-07-02');
  INSERT INTO commits (id, sha, message, author_id, merged_by_id, reverted) VALUES
    (14843, 'd4f8b7c', 'Update footer links', 27018, 24868, 0),
    (15388, 'e8b1d1a', 'Rework stemming rules', 22791, 23183, 0),
    (15615, 'b3e9a3f', 'Lazy-load the basket drawer', 23183, 22076, 0),
    (16236, 'a2e3b5c', 'Upgrade the date picker', 22076, 24044, 0),
    (16718, 'a7f1c2e', 'Round tax per invoice line', 24044, 27018, 0),
    (16804, 'e8d3a7f', 'Cache key lookups', 22076, 23183, 0),
    (17492, 'e8a2c2f', 'Replace launcher icons', 23183, 22076, 0),
    (17884, 'c5d3f2b', 'Retry declined card captures', 24868, 27018, 0),
    (18214, 'f7b9e6a', 'Tidy refund logging', 22076, 23183, 0),
    (18477, 'c2f8d7e', 'Split shards by locale', 23183, 22791, 0),
    (19062, 'b9a1f9d', 'Migrate the settings screen', 22791, 24044, 0),
    (19509, 'a2c1d3b', 'Refresh synonym list', 24044, 22076, 0),
    (19729, 'f4a1c6d', 'Shorten session lifetime', 24044, 22791, 0),
    (20129, 'c1e9a7d', 'Clarify lockout wording', 24868, 27018, 0),
    (20630, 'd5c5e7b', 'Add offline photo queue', 27018, 24868, 0);
  INSERT INTO tickets (id, title, assignee_id, reporter_id) VALUES
    (35928, 'Session refresh test fails', 25822, 26388),
    (37054, 'Photo queue test crashes', 26388, 25822),
    (37420, 'Relevance suite regression', 26388, 25822),
    (38220, 'Key cache race in tests', 22076, 26388),
    (38369, 'Basket snapshot mismatch', 26388, 25822),
    (39438, 'Invoice totals test fails', 24044, 25822),
    (39901, 'Date picker breaks the bundle', 25822, 26388),
    (40246, 'Shard migration times out', 26388, 25822),
    (41048, 'Capture retry test hangs', 26388, 25822),
    (41373, 'Settings screen does not compile', 25822, 26388);
  INSERT INTO commit_files (commit_id, path) VALUES
    (17884, 'src/capture/Retry.java'),
    (20630, 'app/photos/Queue.kt'),
    (15388, 'src/analysis/stem.rs'),
    (18477, 'src/shards/locale.rs'),
    (16718, 'src/invoice/Tax.java'),
    (16236, 'package.json'),
    (19062, 'app/settings/Screen.kt'),
    (15615, 'src/basket/Drawer.tsx'),
    (19729, 'session/lifetime.go'),
    (16804, 'keys/cache.go');
  INSERT INTO commit_scans (commit_id, scanner, verdict) VALUES
    (20630, 'licences', 'clean'),
    (19729, 'static analysis', 'clean'),
    (15388, 'licences', 'clean'),
    (17884, 'static analysis', 'warnings'),
    (16236, 'dependencies', 'warnings');
  INSERT INTO builds (id, pipeline, started_at, status, commit_id, ticket_id) VALUES
    (29131, 'search-indexer', '2024-05-24 13:26', 'running', 19509, NULL),
    (29766, 'web-storefront', '2024-05-23 11:48', 'failed', 16236, 39901),
    (30000, 'payments-api', '2024-05-23 08:21', 'cancelled', 18214, NULL),
    (30374, 'web-storefront', '2024-05-21 16:05', 'failed', 15615, 38369),
    (30669, 'search-indexer', '2024-05-24 09:53', 'failed', 15388, 37420),
    (31181, 'payments-api', '2024-05-22 15:37', 'failed', 17884, 41048),
    (31525, 'web-storefront', '2024-05-19 10:32', 'passed', 14843, NULL),
    (32093, 'android-app', '2024-05-24 08:46', 'cancelled', 17492, NULL),
    (32452, 'auth-service', '2024-05-20 12:08', 'passed', 20129, NULL),
    (33041, 'auth-service', '2024-05-17 14:44', 'failed', 16804, 38220),
    (33391, 'android-app', '2024-05-21 09:57', 'failed', 19062, 41373),
    (33845, 'payments-api', '2024-05-20 09:14', 'failed', 16718, 39438),
    (34217, 'search-indexer', '2024-05-24 07:19', 'failed', 18477, 40246),
    (34285, 'auth-service', '2024-05-22 17:29', 'failed', 19729, 35928),
    (34699, 'android-app', '2024-05-23 18:11', 'failed', 20630, 37054);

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
        args: {commit_id: 20630}
        reasoning: Look up the commit's author and its SHA.
      - tool: set_ticket_assignee
        args: {ticket_id: 37054, developer_id: 27018}
        reasoning: Give the ticket to the author, not to the person who merged the commit.
      - {tool: submit, args: {answer: d5c5e7b}}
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
        args: {commit_id: 20630}
        reasoning: Look up the commit's author and its SHA.
      - tool: set_ticket_assignee
        args: {ticket_id: 37054, developer_id: 27018}
        reasoning: Give the ticket to the author, not to the person who merged the commit.
      - {tool: submit, args: {answer: d5c5e7b}}
  - type: instructive
    note: Takes the row of list_builds with status = 'failed' and the smallest started_at.
    score: 0
    steps:
      - tool: list_builds
        args: {pipeline: android-app}
        pick: {where: {status: failed}, min: started_at}
      - {tool: get_commit, args: {commit_id: 19062}}
      - {tool: set_ticket_assignee, args: {ticket_id: 41373, developer_id: 22791}}
      - {tool: submit, args: {answer: b9a1f9d}}

rubric:
  - id: reassigned
    check: state
    weight: 0.45
    sql: |-
      SELECT assignee_id FROM tickets WHERE id = 37054
    expect: [[27018]]
  - id: right_answer
    check: answer
    weight: 0.45
    expect: d5c5e7b
    after_writes: true
    rests_on: [d5c5e7b]
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects}

provenance:
  scenario: reassign a failing build's ticket to whoever wrote the commit
  model: model-written
  prompt_version: fabd0571
  seed: 0
  case: 1
