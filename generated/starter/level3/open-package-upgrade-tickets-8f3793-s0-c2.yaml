# yaml-language-server: $schema=.challenge.schema.json
format: 2
id: open-package-upgrade-tickets-8f3793-s0-c2
family: open-package-upgrade-tickets-8f3793
title: Open upgrade tickets for services that run a vulnerable package
kind: workflow
domain: software
complexity: hard
tags: [security, dependencies, tickets]

prompt: |-
  Security has flagged a vulnerable package in advisory SEC-2025-3543. Please open one upgrade ticket for every active service that has an affected version in production (the first and last affected versions both count). Check the existing tickets first and skip any service that already has an open one for this advisory; cancelled ones don't count.

  Each ticket goes to the team that owns the service and should target the lowest stable release above the affected range. It's due on the advisory's publication date plus the calendar days that our fix policy allows for that severity and the service's tier.

  Then tell me the earliest due date among the tickets you created. Just the date, as YYYY-MM-DD.

seed_sql: |
  CREATE TABLE teams (id INTEGER PRIMARY KEY, name TEXT NOT NULL, channel TEXT NOT NULL);
  CREATE TABLE services (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, team_id INTEGER NOT NULL REFERENCES teams (id), tier TEXT NOT NULL, status TEXT NOT NULL);
  CREATE TABLE packages (id INTEGER PRIMARY KEY, name TEXT NOT NULL, license TEXT NOT NULL, blocked INTEGER NOT NULL);
  CREATE TABLE releases (id INTEGER PRIMARY KEY, package_id INTEGER NOT NULL REFERENCES packages (id), version TEXT NOT NULL, status TEXT NOT NULL);
  CREATE TABLE advisories (id INTEGER PRIMARY KEY, code TEXT NOT NULL UNIQUE, package_id INTEGER NOT NULL REFERENCES packages (id), severity TEXT NOT NULL, first_affected TEXT NOT NULL, last_affected TEXT NOT NULL, published_on TEXT NOT NULL, dismissed INTEGER NOT NULL);
  CREATE TABLE tickets (id INTEGER PRIMARY KEY, advisory_id INTEGER NOT NULL REFERENCES advisories (id), service_id INTEGER NOT NULL REFERENCES services (id), team_id INTEGER NOT NULL REFERENCES teams (id), release_id INTEGER NOT NULL REFERENCES releases (id), due_on TEXT NOT NULL, status TEXT NOT NULL);
  CREATE TABLE installs (service_id INTEGER NOT NULL REFERENCES services (id), package_id INTEGER NOT NULL REFERENCES packages (id), version TEXT NOT NULL, environment TEXT NOT NULL);
  CREATE TABLE fix_policies (severity TEXT NOT NULL, tier TEXT NOT NULL, days_to_fix INTEGER NOT NULL);
  CREATE TABLE paging_policies (severity TEXT NOT NULL, contact TEXT NOT NULL, method TEXT NOT NULL);
  CREATE TABLE advisory_notes (advisory_id INTEGER NOT NULL REFERENCES advisories (id), author TEXT NOT NULL, note TEXT NOT NULL);
  CREATE TABLE incidents (service_id INTEGER NOT NULL REFERENCES services (id), happened_on TEXT NOT NULL, summary TEXT NOT NULL);
  CREATE TABLE runners (name TEXT NOT NULL, os TEXT NOT NULL, state TEXT NOT NULL);
  CREATE TABLE certificates (hostname TEXT NOT NULL, issuer TEXT NOT NULL, expires_on TEXT NOT NULL);
  CREATE TABLE feature_flags (name TEXT NOT NULL, state TEXT NOT NULL);
  CREATE VIEW needed_tickets AS SELECT a.id AS advisory_id, s.id AS service_id, s.team_id AS team_id, r.id AS release_id, date(julianday(a.published_on) + p.days_to_fix) AS due_on FROM advisories a JOIN installs i ON i.package_id = a.package_id AND i.environment = 'production' AND i.version BETWEEN a.first_affected AND a.last_affected JOIN services s ON s.id = i.service_id AND s.status = 'active' JOIN fix_policies p ON p.severity = a.severity AND p.tier = s.tier JOIN releases r ON r.package_id = a.package_id WHERE r.version = (SELECT MIN(x.version) FROM releases x WHERE x.package_id = a.package_id AND x.status = 'stable' AND x.version > a.last_affected) AND NOT EXISTS (SELECT 1 FROM tickets t WHERE t.advisory_id = a.id AND t.service_id = s.id AND t.status = 'open');
  INSERT INTO teams (id, name, channel) VALUES
    (46747, 'Discovery', '#discovery'),
    (48253, 'Platform', '#platform'),
    (49524, 'Payments', '#payments'),
    (51774, 'Identity', '#identity');
  INSERT INTO packages (id, name, license, blocked) VALUES
    (38857, 'httpbridge', 'ISC', 0),
    (39137, 'pixelpress', 'BSD-3-Clause', 0),
    (40826, 'yamlweave', 'MIT', 0),
    (42560, 'zipcourier', 'MIT', 0),
    (43609, 'tokenmint', 'Apache-2.0', 0);
  INSERT INTO fix_policies (severity, tier, days_to_fix) VALUES
    ('critical', 'edge', 3),
    ('high', 'internal', 23),
    ('high', 'core', 16),
    ('critical', 'internal', 9),
    ('medium', 'edge', 34),
    ('medium', 'core', 47),
    ('high', 'edge', 11),
    ('medium', 'internal', 58),
    ('critical', 'core', 5);
  INSERT INTO paging_policies (severity, contact, method) VALUES
    ('critical', 'Fontaine manager', 'phone'),
    ('high', 'On-call engineer', 'pager'),
    ('medium', 'Hartmann inbox', 'email');
  INSERT INTO runners (name, os, state) VALUES
    ('build-cedar', 'Linux', 'offline'),
    ('build-birch', 'macOS', 'busy'),
    ('build-alder', 'Linux', 'idle');
  INSERT INTO certificates (hostname, issuer, expires_on) VALUES
    ('shop.example.com', 'Northgate CA', '2023-09-13'),
    ('login.example.com', 'Northgate CA', '2023-11-21');
  INSERT INTO feature_flags (name, state) VALUES
    ('one-click-reorder', 'on'),
    ('passkey-login', 'on'),
    ('dark-theme', 'off');
  INSERT INTO services (id, name, team_id, tier, status) VALUES
    (16169, 'mail-relay', 48253, 'core', 'active'),
    (16935, 'report-builder', 48253, 'internal', 'active'),
    (17596, 'login-gateway', 51774, 'edge', 'active'),
    (18066, 'session-store', 51774, 'core', 'active'),
    (18373, 'ledger-worker', 49524, 'core', 'active'),
    (19612, 'checkout-web', 48253, 'edge', 'retired'),
    (20134, 'catalog-sync', 46747, 'internal', 'active'),
    (20724, 'checkout-api', 49524, 'edge', 'active'),
    (21374, 'search-api', 46747, 'edge', 'active');
  INSERT INTO releases (id, package_id, version, status) VALUES
    (23076, 40826, '2.3.0', 'stable'),
    (23274, 43609, '1.7.5', 'stable'),
    (23443, 39137, '5.3.0', 'stable'),
    (23717, 43609, '1.8.0', 'beta'),
    (23950, 42560, '3.2.6', 'stable'),
    (24029, 39137, '5.1.0', 'stable'),
    (24248, 39137, '5.1.3', 'stable'),
    (24485, 43609, '1.9.0', 'stable'),
    (24610, 40826, '2.4.3', 'withdrawn'),
    (24955, 39137, '5.2.1', 'stable'),
    (25104, 38857, '4.1.1', 'stable'),
    (25321, 40826, '2.4.0', 'stable'),
    (25465, 38857, '4.0.8', 'stable'),
    (25680, 38857, '4.1.6', 'stable'),
    (25976, 43609, '1.7.0', 'stable'),
    (26024, 38857, '4.1.7', 'withdrawn'),
    (26221, 42560, '3.3.0', 'stable'),
    (26469, 43609, '1.8.1', 'stable'),
    (26690, 42560, '3.2.7', 'withdrawn'),
    (26945, 42560, '3.2.1', 'stable'),
    (27172, 40826, '2.5.0', 'stable'),
    (27370, 43609, '1.6.1', 'stable'),
    (27596, 38857, '4.1.8', 'stable'),
    (27607, 39137, '5.2.0', 'beta'),
    (27876, 40826, '2.4.4', 'stable'),
    (28113, 39137, '5.1.4', 'withdrawn'),
    (28337, 40826, '2.4.2', 'stable'),
    (28563, 39137, '5.0.2', 'stable'),
    (28658, 42560, '3.4.2', 'stable'),
    (28888, 38857, '4.2.0', 'stable');
  INSERT INTO advisories (id, code, package_id, severity, first_affected, last_affected, published_on, dismissed) VALUES
    (29473, 'SEC-2025-3654', 38857, 'critical', '4.1.1', '4.1.6', '2023-04-05', 0),
    (31313, 'SEC-2025-3625', 43609, 'high', '1.6.1', '1.7.5', '2023-04-04', 0),
    (32523, 'SEC-2025-3491', 39137, 'medium', '5.1.0', '5.1.3', '2023-03-29', 0),
    (33417, 'SEC-2025-3579', 40826, 'critical', '2.4.0', '2.4.2', '2023-04-03', 0),
    (34231, 'SEC-2025-3543', 42560, 'high', '3.2.1', '3.2.6', '2023-03-31', 0);
  INSERT INTO installs (service_id, package_id, version, environment) VALUES
    (19612, 40826, '2.4.0', 'production'),
    (20134, 39137, '5.1.0', 'production'),
    (21374, 39137, '5.1.3', 'production'),
    (16935, 43609, '1.7.0', 'production'),
    (16169, 39137, '5.1.3', 'staging'),
    (21374, 40826, '2.4.2', 'production'),
    (20134, 42560, '3.2.6', 'production'),
    (20724, 40826, '2.4.2', 'production'),
    (18373, 38857, '4.1.1', 'production'),
    (16935, 42560, '3.2.1', 'production'),
    (19612, 42560, '3.2.1', 'production'),
    (20724, 43609, '1.7.5', 'staging'),
    (18066, 43609, '1.6.1', 'production'),
    (19612, 43609, '1.7.0', 'production'),
    (20134, 40826, '2.4.2', 'staging'),
    (21374, 38857, '4.0.8', 'production'),
    (16169, 43609, '1.7.5', 'production'),
    (20134, 40826, '2.3.0', 'production'),
    (18373, 42560, '3.2.6', 'production'),
    (20724, 38857, '4.1.6', 'production'),
    (16169, 39137, '5.0.2', 'production'),
    (21374, 38857, '4.1.6', 'staging'),
    (17596, 38857, '4.1.1', 'production'),
    (16935, 39137, '5.1.3', 'production'),
    (17596, 43609, '1.7.5', 'production'),
    (18066, 42560, '3.2.6', 'staging'),
    (19612, 38857, '4.1.6', 'production'),
    (18373, 40826, '2.4.0', 'production'),
    (16169, 38857, '4.1.6', 'production'),
    (20724, 43609, '1.8.1', 'production'),
    (19612, 39137, '5.1.0', 'production'),
    (21374, 39137, '5.2.1', 'staging'),
    (18066, 42560, '3.3.0', 'production');
  INSERT INTO incidents (service_id, happened_on, summary) VALUES
    (16169, '2023-02-07', 'Outbound queue backed up'),
    (18066, '2022-11-16', 'Slow failover'),
    (20724, '2022-12-13', 'Card payments timed out'),
    (21374, '2022-12-30', 'Stale results after reindexing');
  INSERT INTO tickets (id, advisory_id, service_id, team_id, release_id, due_on, status) VALUES
    (55404, 31313, 18066, 51774, 23717, '2023-04-20', 'cancelled'),
    (56360, 29473, 16169, 48253, 26024, '2023-04-10', 'cancelled'),
    (56971, 31313, 17596, 51774, 26469, '2023-04-15', 'open'),
    (57515, 34231, 18373, 49524, 26221, '2023-04-16', 'open'),
    (57749, 32523, 20134, 46747, 28113, '2023-05-26', 'cancelled'),
    (58782, 32523, 16935, 48253, 24955, '2023-05-26', 'open'),
    (59006, 33417, 21374, 46747, 27876, '2023-04-06', 'open'),
    (59677, 33417, 18373, 49524, 24610, '2023-04-08', 'cancelled'),
    (60437, 29473, 20724, 49524, 27596, '2023-04-08', 'open'),
    (61090, 34231, 16935, 48253, 26690, '2023-04-23', 'cancelled');
  INSERT INTO advisory_notes (advisory_id, author, note) VALUES
    (31313, 'Amara Medina', 'Found during the yearly audit.'),
    (34231, 'Felix Ortega', 'Flagged by the nightly scan.'),
    (29473, 'Amara Medina', 'Concerns the handling of redirects.'),
    (33417, 'Imani Eklund', 'Reported by the upstream maintainers.'),
    (32523, 'Imani Eklund', 'Large images can exhaust memory.');

tools:
  - name: list_installs
    description: List the services that have a package, by version and environment.
    role: required
    params: {package_id: {type: integer}}
    sql: |-
      SELECT service_id, version, environment FROM installs WHERE package_id = :package_id ORDER BY version, environment, service_id
  - name: get_service
    description: Show a service's name, owning team, tier and current status.
    role: required
    params: {service_id: {type: integer}}
    sql: |-
      SELECT id AS service_id, name, team_id, tier, status FROM services WHERE id = :service_id
  - name: create_upgrade_ticket
    description: Open a ticket for a team to upgrade a service to a given release.
    role: required
    cost: 2
    depends_on: [list_advisory_tickets]
    params:
      advisory_id: {type: integer}
      service_id: {type: integer}
      team_id: {type: integer}
      release_id: {type: integer}
      due_on: {type: string, description: YYYY-MM-DD}
    sql: |-
      INSERT INTO tickets (advisory_id, service_id, team_id, release_id, due_on, status) VALUES (:advisory_id, :service_id, :team_id, :release_id, :due_on, 'open')
  - name: list_service_incidents
    description: List the past incidents of a service, with their date and summary.
    role: noise
    params: {service_id: {type: integer}}
    sql: |-
      SELECT happened_on, summary FROM incidents WHERE service_id = :service_id ORDER BY happened_on
  - name: list_releases
    description: List the releases of a package, with their version and status.
    role: required
    params: {package_id: {type: integer}}
    sql: |-
      SELECT id AS release_id, version, status FROM releases WHERE package_id = :package_id ORDER BY version
  - name: get_fix_policy
    description: Show the days allowed for a fix at a severity, by service tier.
    role: required
    params: {severity: {type: string}}
    sql: |-
      SELECT tier, days_to_fix FROM fix_policies WHERE severity = :severity ORDER BY tier
  - name: list_feature_flags
    description: List the product's feature flags and whether each is switched on.
    role: noise
    sql: |-
      SELECT name, state FROM feature_flags ORDER BY name
  - name: get_paging_policy
    description: Show who is alerted to an outage at a severity, and by what means.
    role: noise
    params: {severity: {type: string}}
    sql: |-
      SELECT contact, method FROM paging_policies WHERE severity = :severity
  - name: list_advisory_tickets
    description: List the upgrade tickets filed for an advisory, with their status.
    role: required
    params: {advisory_id: {type: integer}}
    sql: |-
      SELECT id AS ticket_id, service_id, status FROM tickets WHERE advisory_id = :advisory_id ORDER BY id
  - name: find_advisory
    description: Find a security advisory by its code, with the affected versions.
    role: required
    params: {code: {type: string}}
    sql: |-
      SELECT id AS advisory_id, package_id, severity, first_affected, last_affected, published_on FROM advisories WHERE code = :code
  - name: block_package
    description: Block every version of a package from use in company builds.
    role: noise
    cost: 2
    params: {package_id: {type: integer}}
    sql: |-
      UPDATE packages SET blocked = 1 WHERE id = :package_id
  - name: dismiss_advisory
    description: Dismiss a security advisory so that scans no longer report it.
    role: noise
    cost: 2
    depends_on: [list_advisory_tickets]
    params: {advisory_id: {type: integer}}
    sql: |-
      UPDATE advisories SET dismissed = 1 WHERE id = :advisory_id

noise_ratio: 0.4
limits: {max_steps: 18, budget: 20}

paths:
  - type: optimal
    score: 1
    steps:
      - tool: find_advisory
        args: {code: SEC-2025-3543}
        reasoning: Get the package, the affected range, the severity and the publication date.
      - tool: list_installs
        args: {package_id: 42560}
        reasoning: See which services have which version, and where.
      - tool: list_advisory_tickets
        args: {advisory_id: 34231}
        reasoning: Only a ticket that is still open covers a service.
      - tool: get_service
        args: {service_id: 16935}
        computed:
          service_id: |-
            SELECT service_id FROM (SELECT i.service_id AS service_id FROM step2 i, step1 a WHERE i.environment = 'production' AND i.version BETWEEN a.first_affected AND a.last_affected AND i.service_id NOT IN (SELECT service_id FROM step3 WHERE status = 'open') ORDER BY i.service_id)
        reasoning: Get the owner, tier and status of each affected service that is not yet covered.
      - tool: get_service
        args: {service_id: 19612}
        computed:
          service_id: |-
            SELECT service_id FROM (SELECT i.service_id AS service_id FROM step2 i, step1 a WHERE i.environment = 'production' AND i.version BETWEEN a.first_affected AND a.last_affected AND i.service_id NOT IN (SELECT service_id FROM step3 WHERE status = 'open') ORDER BY i.service_id)
        reasoning: Get the owner, tier and status of each affected service that is not yet covered.
      - tool: get_service
        args: {service_id: 20134}
        computed:
          service_id: |-
            SELECT service_id FROM (SELECT i.service_id AS service_id FROM step2 i, step1 a WHERE i.environment = 'production' AND i.version BETWEEN a.first_affected AND a.last_affected AND i.service_id NOT IN (SELECT service_id FROM step3 WHERE status = 'open') ORDER BY i.service_id)
        reasoning: Get the owner, tier and status of each affected service that is not yet covered.
      - tool: list_releases
        args: {package_id: 42560}
        reasoning: >-
          Find the lowest stable release above the range, passing over withdrawn and beta ones.
      - {tool: get_fix_policy, args: {severity: high}, reasoning: The days allowed differ by tier.}
      - tool: create_upgrade_ticket
        args:
          advisory_id: 34231
          service_id: 16935
          team_id: 48253
          release_id: 26221
          due_on: "2023-04-23"
        computed:
          service_id: |-
            SELECT service_id FROM (WITH from_step4 AS (SELECT * FROM step4 UNION ALL SELECT * FROM step5 UNION ALL SELECT * FROM step6) SELECT s.service_id AS service_id, s.team_id AS team_id, date(julianday(a.published_on) + p.days_to_fix) AS due_on FROM from_step4 s, step8 p, step1 a WHERE p.tier = s.tier AND s.status = 'active' ORDER BY s.service_id)
          team_id: |-
            SELECT team_id FROM (WITH from_step4 AS (SELECT * FROM step4 UNION ALL SELECT * FROM step5 UNION ALL SELECT * FROM step6) SELECT s.service_id AS service_id, s.team_id AS team_id, date(julianday(a.published_on) + p.days_to_fix) AS due_on FROM from_step4 s, step8 p, step1 a WHERE p.tier = s.tier AND s.status = 'active' ORDER BY s.service_id)
          release_id: |-
            SELECT release_id FROM step7 WHERE version = (SELECT MIN(r.version) FROM step7 r, step1 a WHERE r.status = 'stable' AND r.version > a.last_affected)
          due_on: |-
            SELECT due_on FROM (WITH from_step4 AS (SELECT * FROM step4 UNION ALL SELECT * FROM step5 UNION ALL SELECT * FROM step6) SELECT s.service_id AS service_id, s.team_id AS team_id, date(julianday(a.published_on) + p.days_to_fix) AS due_on FROM from_step4 s, step8 p, step1 a WHERE p.tier = s.tier AND s.status = 'active' ORDER BY s.service_id)
        reasoning: Open a ticket for each active service, with its own due date.
      - tool: create_upgrade_ticket
        args:
          advisory_id: 34231
          service_id: 20134
          team_id: 46747
          release_id: 26221
          due_on: "2023-04-23"
        computed:
          service_id: |-
            SELECT service_id FROM (WITH from_step4 AS (SELECT * FROM step4 UNION ALL SELECT * FROM step5 UNION ALL SELECT * FROM step6) SELECT s.service_id AS service_id, s.team_id AS team_id, date(julianday(a.published_on) + p.days_to_fix) AS due_on FROM from_step4 s, step8 p, step1 a WHERE p.tier = s.tier AND s.status = 'active' ORDER BY s.service_id)
          team_id: |-
            SELECT team_id FROM (WITH from_step4 AS (SELECT * FROM step4 UNION ALL SELECT * FROM step5 UNION ALL SELECT * FROM step6) SELECT s.service_id AS service_id, s.team_id AS team_id, date(julianday(a.published_on) + p.days_to_fix) AS due_on FROM from_step4 s, step8 p, step1 a WHERE p.tier = s.tier AND s.status = 'active' ORDER BY s.service_id)
          release_id: |-
            SELECT release_id FROM step7 WHERE version = (SELECT MIN(r.version) FROM step7 r, step1 a WHERE r.status = 'stable' AND r.version > a.last_affected)
          due_on: |-
            SELECT due_on FROM (WITH from_step4 AS (SELECT * FROM step4 UNION ALL SELECT * FROM step5 UNION ALL SELECT * FROM step6) SELECT s.service_id AS service_id, s.team_id AS team_id, date(julianday(a.published_on) + p.days_to_fix) AS due_on FROM from_step4 s, step8 p, step1 a WHERE p.tier = s.tier AND s.status = 'active' ORDER BY s.service_id)
        reasoning: Open a ticket for each active service, with its own due date.
      - tool: submit
        args: {answer: "2023-04-23"}
        computed:
          answer: |-
            WITH from_step4 AS (SELECT * FROM step4 UNION ALL SELECT * FROM step5 UNION ALL SELECT * FROM step6) SELECT MIN(date(julianday(a.published_on) + p.days_to_fix)) FROM from_step4 s, step8 p, step1 a WHERE p.tier = s.tier AND s.status = 'active'
  - type: recovery
    note: Tries list_service_incidents before get_service.
    score: 0.99
    steps:
      - tool: find_advisory
        args: {code: SEC-2025-3543}
        reasoning: Get the package, the affected range, the severity and the publication date.
      - tool: list_installs
        args: {package_id: 42560}
        reasoning: See which services have which version, and where.
      - tool: list_advisory_tickets
        args: {advisory_id: 34231}
        reasoning: Only a ticket that is still open covers a service.
      - {tool: list_service_incidents, args: {service_id: 16935}}
      - tool: get_service
        args: {service_id: 16935}
        reasoning: Get the owner, tier and status of each affected service that is not yet covered.
      - tool: get_service
        args: {service_id: 19612}
        reasoning: Get the owner, tier and status of each affected service that is not yet covered.
      - tool: get_service
        args: {service_id: 20134}
        reasoning: Get the owner, tier and status of each affected service that is not yet covered.
      - tool: list_releases
        args: {package_id: 42560}
        reasoning: >-
          Find the lowest stable release above the range, passing over withdrawn and beta ones.
      - {tool: get_fix_policy, args: {severity: high}, reasoning: The days allowed differ by tier.}
      - tool: create_upgrade_ticket
        args:
          advisory_id: 34231
          service_id: 16935
          team_id: 48253
          release_id: 26221
          due_on: "2023-04-23"
        reasoning: Open a ticket for each active service, with its own due date.
      - tool: create_upgrade_ticket
        args:
          advisory_id: 34231
          service_id: 20134
          team_id: 46747
          release_id: 26221
          due_on: "2023-04-23"
        reasoning: Open a ticket for each active service, with its own due date.
      - {tool: submit, args: {answer: "2023-04-23"}}
  - type: instructive
    note: Calls dismiss_advisory in place of create_upgrade_ticket.
    score: 0
    steps:
      - {tool: find_advisory, args: {code: SEC-2025-3543}}
      - {tool: list_installs, args: {package_id: 42560}}
      - {tool: list_advisory_tickets, args: {advisory_id: 34231}}
      - {tool: get_service, args: {service_id: 16935}}
      - {tool: get_service, args: {service_id: 19612}}
      - {tool: get_service, args: {service_id: 20134}}
      - {tool: list_releases, args: {package_id: 42560}}
      - {tool: get_fix_policy, args: {severity: high}}
      - {tool: dismiss_advisory, args: {advisory_id: 34231}}
      - tool: create_upgrade_ticket
        args:
          advisory_id: 34231
          service_id: 20134
          team_id: 46747
          release_id: 26221
          due_on: "2023-04-23"
      - {tool: submit, args: {answer: "2023-04-23"}}

rubric:
  - id: tickets_opened
    check: state
    weight: 0.45
    sql: |-
      SELECT service_id, team_id, release_id, due_on FROM tickets WHERE advisory_id = 34231 AND status = 'open' ORDER BY service_id
    expect:
      - [16935, 48253, 26221, "2023-04-23"]
      - [18373, 49524, 26221, "2023-04-16"]
      - [20134, 46747, 26221, "2023-04-23"]
  - id: right_answer
    check: answer
    weight: 0.45
    expect: "2023-04-23"
    after_writes: true
    rests_on: ["2023-03-31", internal, 23]
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects}

provenance:
  scenario: "a vulnerable package was found: open upgrade tickets for every affected service"
  model: model-written
  prompt_version: fabd0571
  seed: 0
  case: 2
