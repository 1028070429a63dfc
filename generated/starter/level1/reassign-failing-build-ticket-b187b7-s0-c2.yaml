# yaml-language-server: $schema=.challenge.schema.json
format: 1
id: reassign-failing-build-ticket-b187b7-s0-c2
family: reassign-failing-build-ticket-b187b7
title: Reassign a failing build's ticket to the commit's author
kind: workflow
domain: software
complexity: easy
tags: [ci, tickets, triage]

prompt: >-
  The auth-service pipeline is red. Of its failed builds, take the one that started most recently
  and reassign its ticket to whoever wrote that build's commit. Then send me just the commit's SHA,
  so I can bring it up at standup.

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
    (34264, 'Marta Kowalska', 'marta@example.com'),
    (35436, 'Daniel Kim', 'daniel.kim@example.com'),
    (35931, 'Daniel Kim', 'dkim@example.com'),
    (37018, 'Amara Okafor', 'amara@example.com'),
    (37536, 'Ravi Menon', 'ravi@example.com'),
    (38327, 'Lucia Ferraro', 'lucia@example.com'),
    (38958, 'Tobias Lind', 'tobias@example.com'),
    (39487, 'Yasmin Farouk', 'yasmin@example.com');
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
    (20797, 'a4f9c2e', 'Round tax per invoice line', 35436, 38327, 0),
    (21278, 'e7b3d8a', 'Rework stemming rules', 37536, 34264, 0),
    (21576, 'c9d1f6b', 'Retry declined card captures', 35931, 38327, 0),
    (21905, 'b2e8a5f', 'Lazy-load the basket drawer', 34264, 37018, 0),
    (22258, 'f6a7c3d', 'Shorten session lifetime', 35436, 37536, 0),
    (22845, 'd3c5e9b', 'Add offline photo queue', 38327, 35931, 0),
    (23357, 'a8e2b7c', 'Upgrade the date picker', 37018, 35436, 0),
    (23569, 'c1f4d9e', 'Split shards by locale', 34264, 37536, 0),
    (24119, 'e5d6a1f', 'Cache key lookups', 37018, 34264, 0),
    (24167, 'b7a3f8d', 'Migrate the settings screen', 37536, 35436, 0),
    (24696, 'f2b9e4a', 'Tidy refund logging', 37018, 34264, 0),
    (25109, 'd8f1b6c', 'Update footer links', 38327, 35931, 0),
    (25553, 'a6c8d2b', 'Refresh synonym list', 35436, 37018, 0),
    (26124, 'c4e7a9d', 'Clarify lockout wording', 35931, 38327, 0),
    (26203, 'e1a5c7f', 'Replace launcher icons', 34264, 37018, 0);
  INSERT INTO tickets (id, title, assignee_id, reporter_id) VALUES
    (13368, 'Invoice totals test fails', 35436, 39487),
    (14172, 'Shard migration times out', 38958, 39487),
    (15116, 'Basket snapshot mismatch', 38958, 39487),
    (15628, 'Capture retry test hangs', 38958, 39487),
    (16153, 'Settings screen does not compile', 39487, 38958),
    (16876, 'Session refresh test fails', 39487, 38958),
    (17290, 'Date picker breaks the bundle', 39487, 38958),
    (17982, 'Relevance suite regression', 38958, 39487),
    (18511, 'Photo queue test crashes', 38958, 39487),
    (19137, 'Key cache race in tests', 37018, 38958);
  INSERT INTO commit_files (commit_id, path) VALUES
    (20797, 'src/invoice/Tax.java'),
    (21278, 'src/analysis/stem.rs'),
    (21576, 'src/capture/Retry.java'),
    (21905, 'src/basket/Drawer.tsx'),
    (22258, 'session/lifetime.go'),
    (22845, 'app/photos/Queue.kt'),
    (23357, 'package.json'),
    (23569, 'src/shards/locale.rs'),
    (24119, 'keys/cache.go'),
    (24167, 'app/settings/Screen.kt');
  INSERT INTO commit_scans (commit_id, scanner, verdict) VALUES
    (21278, 'licences', 'clean'),
    (21576, 'static analysis', 'warnings'),
    (22258, 'static analysis', 'clean'),
    (22845, 'licences', 'clean'),
    (23357, 'dependencies', 'warnings');
  INSERT INTO builds (id, pipeline, started_at, status, commit_id, ticket_id) VALUES
    (27479, 'payments-api', '2025-06-02 09:14', 'failed', 20797, 13368),
    (27833, 'payments-api', '2025-06-04 15:37', 'failed', 21576, 15628),
    (28193, 'payments-api', '2025-06-05 08:21', 'cancelled', 24696, NULL),
    (28616, 'web-storefront', '2025-06-05 11:48', 'failed', 23357, 17290),
    (29102, 'web-storefront', '2025-06-03 16:05', 'failed', 21905, 15116),
    (29551, 'web-storefront', '2025-06-01 10:32', 'passed', 25109, NULL),
    (29787, 'search-indexer', '2025-06-06 13:26', 'running', 25553, NULL),
    (30531, 'search-indexer', '2025-06-06 09:53', 'failed', 21278, 17982),
    (30921, 'search-indexer', '2025-06-06 07:19', 'failed', 23569, 14172),
    (31036, 'auth-service', '2025-05-30 14:44', 'failed', 24119, 19137),
    (31613, 'auth-service', '2025-06-02 12:08', 'passed', 26124, NULL),
    (31885, 'auth-service', '2025-06-04 17:29', 'failed', 22258, 16876),
    (32354, 'android-app', '2025-06-05 18:11', 'failed', 22845, 18511),
    (32639, 'android-app', '2025-06-06 08:46', 'cancelled', 26203, NULL),
    (33257, 'android-app', '2025-06-03 09:57', 'failed', 24167, 16153);

tools:
  - name: get_commit
    description: Show a commit's SHA and message, who wrote it and who merged it.
    role: required
    params: {commit_id: {type: integer}}
    sql: |-
      SELECT sha, message, author_id, merged_by_id FROM commits WHERE id = :commit_id
  - name: set_ticket_assignee
    description: Make a developer the assignee of a ticket, replacing the current one.
    role: required
    cost: 2
    params: {ticket_id: {type: integer}, developer_id: {type: integer}}
    sql: |-
      UPDATE tickets SET assignee_id = :developer_id WHERE id = :ticket_id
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

noise_ratio: 0.2
limits: {max_steps: 8, budget: 8}

paths:
  - type: optimal
    score: 1
    steps:
      - tool: list_builds
        args: {pipeline: auth-service}
        pick: {where: {status: failed}, max: started_at}
        reasoning: Find the failed build that started last, with its commit and ticket.
      - tool: get_commit
        args: {commit_id: 22258}
        reasoning: Look up the commit's author and its SHA.
      - tool: set_ticket_assignee
        args: {ticket_id: 16876, developer_id: 35436}
        reasoning: Give the ticket to the author, not to the person who merged the commit.
      - {tool: submit, args: {answer: f6a7c3d}}
  - type: recovery
    note: Tries list_deployments before list_builds.
    score: 0.98
    steps:
      - {tool: list_deployments, args: {pipeline: auth-service}}
      - tool: list_builds
        args: {pipeline: auth-service}
        pick: {where: {status: failed}, max: started_at}
        reasoning: Find the failed build that started last, with its commit and ticket.
      - tool: get_commit
        args: {commit_id: 22258}
        reasoning: Look up the commit's author and its SHA.
      - tool: set_ticket_assignee
        args: {ticket_id: 16876, developer_id: 35436}
        reasoning: Give the ticket to the author, not to the person who merged the commit.
      - {tool: submit, args: {answer: f6a7c3d}}
  - type: instructive
    note: Takes the row of list_builds with status = 'failed' and the smallest started_at.
    score: 0
    steps:
      - tool: list_builds
        args: {pipeline: auth-service}
        pick: {where: {status: failed}, min: started_at}
      - {tool: get_commit, args: {commit_id: 24119}}
      - {tool: set_ticket_assignee, args: {ticket_id: 19137, developer_id: 37018}}
      - {tool: submit, args: {answer: e5d6a1f}}

rubric:
  - id: reassigned
    check: state
    weight: 0.45
    sql: |-
      SELECT assignee_id FROM tickets WHERE id = 16876
    expect: [[35436]]
  - {id: right_answer, check: answer, weight: 0.45, expect: f6a7c3d}
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects}

provenance:
  scenario: reassign a failing build's ticket to whoever wrote the commit
  model: model-written
  prompt_version: fabd0571
  seed: 0
  case: 2
