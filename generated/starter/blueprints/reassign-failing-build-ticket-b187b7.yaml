# yaml-language-server: $schema=.workflow-blueprint.schema.json
type: blueprint
format: 2
kind: workflow
family: reassign-failing-build-ticket-b187b7
complexity: easy

provenance:
  scenario: reassign a failing build's ticket to whoever wrote the commit
  model: model-written
  prompt_version: fabd0571

name: reassign-failing-build-ticket
title: Reassign a failing build's ticket to the commit's author
domain: software
tags: [ci, tickets, triage]

seed_sql: |-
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
  INSERT INTO developers VALUES (101, 'Marta Kowalska', 'marta@example.com'), (102, 'Daniel Kim', 'daniel.kim@example.com'), (103, 'Daniel Kim', 'dkim@example.com'), (104, 'Amara Okafor', 'amara@example.com'), (105, 'Ravi Menon', 'ravi@example.com'), (106, 'Lucia Ferraro', 'lucia@example.com'), (107, 'Tobias Lind', 'tobias@example.com'), (108, 'Yasmin Farouk', 'yasmin@example.com');
  INSERT INTO commits (id, sha, message, author_id, merged_by_id) VALUES (201, 'a4f9c2e', 'Round tax per invoice line', 102, 106), (202, 'e7b3d8a', 'Rework stemming rules', 105, 101), (203, 'c9d1f6b', 'Retry declined card captures', 103, 106), (204, 'b2e8a5f', 'Lazy-load the basket drawer', 101, 104), (205, 'f6a7c3d', 'Shorten session lifetime', 102, 105), (206, 'd3c5e9b', 'Add offline photo queue', 106, 103), (207, 'a8e2b7c', 'Upgrade the date picker', 104, 102), (208, 'c1f4d9e', 'Split shards by locale', 101, 105), (209, 'e5d6a1f', 'Cache key lookups', 104, 101), (210, 'b7a3f8d', 'Migrate the settings screen', 105, 102), (211, 'f2b9e4a', 'Tidy refund logging', 104, 101), (212, 'd8f1b6c', 'Update footer links', 106, 103), (213, 'a6c8d2b', 'Refresh synonym list', 102, 104), (214, 'c4e7a9d', 'Clarify lockout wording', 103, 106), (215, 'e1a5c7f', 'Replace launcher icons', 101, 104);
  INSERT INTO tickets VALUES (301, 'Invoice totals test fails', 102, 108), (302, 'Shard migration times out', 107, 108), (303, 'Basket snapshot mismatch', 107, 108), (304, 'Capture retry test hangs', 107, 108), (305, 'Settings screen does not compile', 108, 107), (306, 'Session refresh test fails', 108, 107), (307, 'Date picker breaks the bundle', 108, 107), (308, 'Relevance suite regression', 107, 108), (309, 'Photo queue test crashes', 107, 108), (310, 'Key cache race in tests', 104, 107);
  INSERT INTO builds VALUES (401, 'payments-api', '2025-06-02 09:14', 'failed', 201, 301), (402, 'payments-api', '2025-06-04 15:37', 'failed', 203, 304), (403, 'payments-api', '2025-06-05 08:21', 'cancelled', 211, NULL), (404, 'web-storefront', '2025-06-05 11:48', 'failed', 207, 307), (405, 'web-storefront', '2025-06-03 16:05', 'failed', 204, 303), (406, 'web-storefront', '2025-06-01 10:32', 'passed', 212, NULL), (407, 'search-indexer', '2025-06-06 13:26', 'running', 213, NULL), (408, 'search-indexer', '2025-06-06 09:53', 'failed', 202, 308), (409, 'search-indexer', '2025-06-06 07:19', 'failed', 208, 302), (410, 'auth-service', '2025-05-30 14:44', 'failed', 209, 310), (411, 'auth-service', '2025-06-02 12:08', 'passed', 214, NULL), (412, 'auth-service', '2025-06-04 17:29', 'failed', 205, 306), (413, 'android-app', '2025-06-05 18:11', 'failed', 206, 309), (414, 'android-app', '2025-06-06 08:46', 'cancelled', 215, NULL), (415, 'android-app', '2025-06-03 09:57', 'failed', 210, 305);
  INSERT INTO pipeline_settings VALUES ('payments-api', 'temurin-jdk', 35, 0), ('web-storefront', 'node-lts', 25, 0), ('search-indexer', 'rust-stable', 50, 0), ('auth-service', 'golang-alpine', 20, 0), ('android-app', 'android-sdk', 55, 0);
  INSERT INTO deployments VALUES ('payments-api', 'production', 'v4.8.1', '2025-05-27'), ('web-storefront', 'staging', 'v9.3.0', '2025-06-01'), ('search-indexer', 'production', 'v2.6.4', '2025-05-22'), ('auth-service', 'staging', 'v5.1.7', '2025-06-02'), ('android-app', 'beta', 'v7.4.2', '2025-05-29');
  INSERT INTO commit_files VALUES (201, 'src/invoice/Tax.java'), (202, 'src/analysis/stem.rs'), (203, 'src/capture/Retry.java'), (204, 'src/basket/Drawer.tsx'), (205, 'session/lifetime.go'), (206, 'app/photos/Queue.kt'), (207, 'package.json'), (208, 'src/shards/locale.rs'), (209, 'keys/cache.go'), (210, 'app/settings/Screen.kt');
  INSERT INTO commit_scans VALUES (202, 'licences', 'clean'), (203, 'static analysis', 'warnings'), (205, 'static analysis', 'clean'), (206, 'licences', 'clean'), (207, 'dependencies', 'warnings');
  INSERT INTO runners VALUES ('runner-ash', 'linux', 'busy'), ('runner-birch', 'linux', 'idle'), ('runner-cedar', 'macos', 'offline');
  INSERT INTO feature_flags VALUES ('express_checkout', 'production', 1), ('passkey_login', 'staging', 1), ('voice_search', 'staging', 0);
  INSERT INTO milestones VALUES ('Summer release', '2025-07-15'), ('Accessibility audit', '2025-08-29');

tools:
  - name: list_builds
    description: List a pipeline's builds, with their start time, status, commit and ticket.
    params:
      - {name: pipeline, type: string}
    sql: |-
      SELECT started_at, status, commit_id, ticket_id FROM builds WHERE pipeline = :pipeline ORDER BY id
  - name: get_commit
    description: Show a commit's SHA and message, who wrote it and who merged it.
    params:
      - {name: commit_id, type: integer}
    sql: |-
      SELECT sha, message, author_id, merged_by_id FROM commits WHERE id = :commit_id
  - name: set_ticket_assignee
    description: Make a developer the assignee of a ticket, replacing the current one.
    params:
      - {name: ticket_id, type: integer}
      - {name: developer_id, type: integer}
    sql: |-
      UPDATE tickets SET assignee_id = :developer_id WHERE id = :ticket_id

distractors:
  - name: list_deployments
    description: List a pipeline's deployments, with their environment, version and day.
    params:
      - {name: pipeline, type: string}
    sql: |-
      SELECT environment, version, day FROM deployments WHERE pipeline = :pipeline ORDER BY day
  - name: get_pipeline_settings
    description: Show a pipeline's build image, its timeout and whether it is paused.
    params:
      - {name: pipeline, type: string}
    sql: |-
      SELECT image, timeout_minutes, paused FROM pipeline_settings WHERE pipeline = :pipeline
  - name: list_commit_files
    description: List the paths of the files that a commit changed in its repository.
    params:
      - {name: commit_id, type: integer}
    sql: |-
      SELECT path FROM commit_files WHERE commit_id = :commit_id ORDER BY path
  - name: list_commit_scans
    description: List the code scans that ran on a commit, with the verdict of each.
    params:
      - {name: commit_id, type: integer}
    sql: |-
      SELECT scanner, verdict FROM commit_scans WHERE commit_id = :commit_id ORDER BY scanner
  - name: pause_pipeline
    description: Pause a pipeline, so that new commits no longer start builds on it.
    params:
      - {name: pipeline, type: string}
    sql: |-
      UPDATE pipeline_settings SET paused = 1 WHERE pipeline = :pipeline
  - name: revert_commit
    description: Revert a commit, taking its changes back out of the main branch.
    params:
      - {name: commit_id, type: integer}
    sql: |-
      UPDATE commits SET reverted = 1 WHERE id = :commit_id
  - name: set_ticket_reporter
    description: Make a developer the reporter of a ticket, replacing the current one.
    params:
      - {name: ticket_id, type: integer}
      - {name: developer_id, type: integer}
    sql: |-
      UPDATE tickets SET reporter_id = :developer_id WHERE id = :ticket_id
  - name: list_runners
    description: List the build runners, with their operating system and current state.
    sql: |-
      SELECT hostname, os, state FROM runners ORDER BY hostname
  - name: list_feature_flags
    description: List an environment's feature flags and whether each one is enabled.
    params:
      - {name: environment, type: string}
    sql: |-
      SELECT flag, enabled FROM feature_flags WHERE environment = :environment ORDER BY flag
  - name: list_milestones
    description: List the team's planned milestones, with the day on which each is due.
    sql: |-
      SELECT title, due_on FROM milestones ORDER BY due_on

cases_sql: |-
  SELECT b.pipeline, b.ticket_id, c.author_id, c.sha FROM builds b JOIN commits c ON c.id = b.commit_id WHERE b.status = 'failed' AND b.started_at = (SELECT MAX(x.started_at) FROM builds x WHERE x.pipeline = b.pipeline AND x.status = 'failed') ORDER BY b.pipeline

request: >-
  The {pipeline} pipeline is red. Of its failed builds, take the one that started most recently and
  reassign its ticket to whoever wrote that build's commit. Then send me just the commit's SHA, so I
  can bring it up at standup.

steps:
  - tool: list_builds
    args:
      - {name: pipeline, source: slot, value: pipeline}
    pick:
      where:
        - {name: status, source: literal, value: failed}
      max: started_at
    reasoning: Find the failed build that started last, with its commit and ticket.
  - tool: get_commit
    args:
      - {name: commit_id, source: cell, value: step1.commit_id}
    reasoning: Look up the commit's author and its SHA.
  - tool: set_ticket_assignee
    args:
      - {name: ticket_id, source: cell, value: step1.ticket_id}
      - {name: developer_id, source: cell, value: step2.author_id}
    reasoning: Give the ticket to the author, not to the person who merged the commit.

goals:
  - id: reassigned
    sql: |-
      SELECT assignee_id FROM tickets WHERE id = :ticket_id
    expect_sql: |-
      SELECT :author_id

answer:
  source: cell
  value: step2.sha
  expect_sql: |-
    SELECT :sha

vary:
  people: [developers.name]
  codes: [commits.sha]
  dates: weeks
  shuffle:
    - developers
    - commits
    - tickets
    - builds
    - pipeline_settings
    - deployments
    - commit_files
    - commit_scans
    - runners
    - feature_flags
    - milestones
