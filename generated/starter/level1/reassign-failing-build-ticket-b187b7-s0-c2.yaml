# yaml-language-server: $schema=.challenge.schema.json
format: 2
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
    (22307, 'Bruno Urbina', 'burbina@example.com'),
    (22810, 'Fabian Rosales', 'fabian@example.com'),
    (23394, 'Bruno Urbina', 'bruno.urbina@example.com'),
    (24337, 'Magnus Lombardi', 'magnus@example.com'),
    (25228, 'Adrian Radcliffe', 'adrian@example.com'),
    (25840, 'Alba Iqbal', 'alba@example.com'),
    (26513, 'Viktor Wainwright', 'viktor@example.com'),
    (27269, 'Edgar Toure', 'edgar@example.com');
  INSERT INTO pipeline_settings (pipeline, image, timeout_minutes, paused) VALUES
    ('payments-api', 'temurin-jdk', 35, 0),
    ('search-indexer', 'rust-stable', 50, 0),
    ('auth-service', 'golang-alpine', 20, 0),
    ('web-storefront', 'node-lts', 25, 0),
    ('android-app', 'android-sdk', 55, 0);
  INSERT INTO deployments (pipeline, environment, version, day) VALUES
    ('android-app', 'beta', 'v7.4.2', '2023-04-20'),
    ('search-indexer', 'production', 'v2.6.4', '2023-04-13'),
    ('web-storefront', 'staging', 'v9.3.0', '2023-04-23'),
    ('auth-service', 'staging', 'v5.1.7', '2023-04-24'),
    ('payments-api', 'production', 'v4.8.1', '2023-04-18');
  INSERT INTO runners (hostname, os, state) VALUES
    ('runner-cedar', 'macos', 'offline'),
    ('runner-ash', 'linux', 'busy'),
    ('runner-birch', 'linux', 'idle');
  INSERT INTO feature_flags (flag, environment, enabled) VALUES
    ('express_checkout', 'production', 1),
    ('passkey_login', 'staging', 1),
    ('voice_search', 'staging', 0);
  INSERT INTO milestones (title, due_on) VALUES
    ('Summer release', '2023-06-06'),
    ('Accessibility audit', '2023-07-21');
  INSERT INTO commits (id, sha, message, author_id, merged_by_id, reverted) VALUES
    (36362, 'c9d1f7b', 'Retry declined card captures', 22307, 22810, 0),
    (37001, 'c8e7a5d', 'Clarify lockout wording', 22307, 22810, 0),
    (37336, 'c8f5d8e', 'Split shards by locale', 26513, 25840, 0),
    (37498, 'f2b9e3a', 'Tidy refund logging', 27269, 26513, 0),
    (38202, 'e2b7d1a', 'Rework stemming rules', 25840, 26513, 0),
    (38545, 'f4a3c9d', 'Shorten session lifetime', 23394, 25840, 0),
    (38916, 'b5e4a1f', 'Lazy-load the basket drawer', 26513, 27269, 0),
    (39294, 'a7e2b5c', 'Upgrade the date picker', 27269, 23394, 0),
    (39857, 'a4c6d3b', 'Refresh synonym list', 23394, 27269, 0),
    (40163, 'e9a8c6f', 'Replace launcher icons', 26513, 27269, 0),
    (40358, 'd5c9e4b', 'Add offline photo queue', 22810, 22307, 0),
    (40821, 'b1a5f7d', 'Migrate the settings screen', 25840, 23394, 0),
    (41160, 'a5f2c9e', 'Round tax per invoice line', 23394, 22810, 0),
    (41595, 'e6d7a2f', 'Cache key lookups', 27269, 26513, 0),
    (42190, 'd3f3b4c', 'Update footer links', 22810, 22307, 0);
  INSERT INTO tickets (id, title, assignee_id, reporter_id) VALUES
    (29648, 'Settings screen does not compile', 24337, 25228),
    (29804, 'Basket snapshot mismatch', 25228, 24337),
    (30452, 'Photo queue test crashes', 25228, 24337),
    (30896, 'Session refresh test fails', 24337, 25228),
    (32015, 'Key cache race in tests', 27269, 25228),
    (32340, 'Date picker breaks the bundle', 24337, 25228),
    (32787, 'Invoice totals test fails', 23394, 24337),
    (33473, 'Relevance suite regression', 25228, 24337),
    (34358, 'Shard migration times out', 25228, 24337),
    (34563, 'Capture retry test hangs', 25228, 24337);
  INSERT INTO commit_files (commit_id, path) VALUES
    (41160, 'src/invoice/Tax.java'),
    (38202, 'src/analysis/stem.rs'),
    (36362, 'src/capture/Retry.java'),
    (38916, 'src/basket/Drawer.tsx'),
    (38545, 'session/lifetime.go'),
    (37336, 'src/shards/locale.rs'),
    (40358, 'app/photos/Queue.kt'),
    (39294, 'package.json'),
    (40821, 'app/settings/Screen.kt'),
    (41595, 'keys/cache.go');
  INSERT INTO commit_scans (commit_id, scanner, verdict) VALUES
    (38545, 'static analysis', 'clean'),
    (36362, 'static analysis', 'warnings'),
    (39294, 'dependencies', 'warnings'),
    (40358, 'licences', 'clean'),
    (38202, 'licences', 'clean');
  INSERT INTO builds (id, pipeline, started_at, status, commit_id, ticket_id) VALUES
    (14994, 'search-indexer', '2023-04-28 09:53', 'failed', 38202, 33473),
    (15352, 'web-storefront', '2023-04-25 16:05', 'failed', 38916, 29804),
    (15824, 'auth-service', '2023-04-26 17:29', 'failed', 38545, 30896),
    (16188, 'payments-api', '2023-04-27 08:21', 'cancelled', 37498, NULL),
    (16751, 'android-app', '2023-04-28 08:46', 'cancelled', 40163, NULL),
    (17043, 'payments-api', '2023-04-26 15:37', 'failed', 36362, 34563),
    (17503, 'web-storefront', '2023-04-27 11:48', 'failed', 39294, 32340),
    (17849, 'search-indexer', '2023-04-28 13:26', 'running', 39857, NULL),
    (18245, 'auth-service', '2023-04-24 12:08', 'passed', 37001, NULL),
    (18389, 'auth-service', '2023-04-21 14:44', 'failed', 41595, 32015),
    (18775, 'payments-api', '2023-04-24 09:14', 'failed', 41160, 32787),
    (19349, 'android-app', '2023-04-25 09:57', 'failed', 40821, 29648),
    (19741, 'android-app', '2023-04-27 18:11', 'failed', 40358, 30452),
    (20140, 'web-storefront', '2023-04-23 10:32', 'passed', 42190, NULL),
    (20668, 'search-indexer', '2023-04-28 07:19', 'failed', 37336, 34358);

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
        args: {commit_id: 38545}
        reasoning: Look up the commit's author and its SHA.
      - tool: set_ticket_assignee
        args: {ticket_id: 30896, developer_id: 23394}
        reasoning: Give the ticket to the author, not to the person who merged the commit.
      - {tool: submit, args: {answer: f4a3c9d}}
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
        args: {commit_id: 38545}
        reasoning: Look up the commit's author and its SHA.
      - tool: set_ticket_assignee
        args: {ticket_id: 30896, developer_id: 23394}
        reasoning: Give the ticket to the author, not to the person who merged the commit.
      - {tool: submit, args: {answer: f4a3c9d}}
  - type: instructive
    note: Takes the row of list_builds with status = 'failed' and the smallest started_at.
    score: 0
    steps:
      - tool: list_builds
        args: {pipeline: auth-service}
        pick: {where: {status: failed}, min: started_at}
      - {tool: get_commit, args: {commit_id: 41595}}
      - {tool: set_ticket_assignee, args: {ticket_id: 32015, developer_id: 27269}}
      - {tool: submit, args: {answer: e6d7a2f}}

rubric:
  - id: reassigned
    check: state
    weight: 0.45
    sql: |-
      SELECT assignee_id FROM tickets WHERE id = 30896
    expect: [[23394]]
  - id: right_answer
    check: answer
    weight: 0.45
    expect: f4a3c9d
    after_writes: true
    rests_on: [f4a3c9d]
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects}

provenance:
  scenario: reassign a failing build's ticket to whoever wrote the commit
  model: model-written
  prompt_version: fabd0571
  seed: 0
  case: 2
