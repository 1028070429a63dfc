# yaml-language-server: $schema=.workflow-blueprint.schema.json
type: blueprint
format: 2
kind: workflow
family: open-package-upgrade-tickets-8f3793
complexity: hard

provenance:
  scenario: "a vulnerable package was found: open upgrade tickets for every affected service"
  model: model-written
  prompt_version: fabd0571

name: open-package-upgrade-tickets
title: Open upgrade tickets for services that run a vulnerable package
domain: software
tags: [security, dependencies, tickets]

seed_sql: |-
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
  INSERT INTO teams VALUES (101, 'Payments', '#payments'), (102, 'Discovery', '#discovery'), (103, 'Identity', '#identity'), (104, 'Platform', '#platform');
  INSERT INTO services VALUES (201, 'checkout-api', 101, 'edge', 'active'), (202, 'ledger-worker', 101, 'core', 'active'), (203, 'search-api', 102, 'edge', 'active'), (204, 'catalog-sync', 102, 'internal', 'active'), (205, 'login-gateway', 103, 'edge', 'active'), (206, 'session-store', 103, 'core', 'active'), (207, 'report-builder', 104, 'internal', 'active'), (208, 'checkout-web', 104, 'edge', 'retired'), (209, 'mail-relay', 104, 'core', 'active');
  INSERT INTO packages VALUES (301, 'yamlweave', 'MIT', 0), (302, 'tokenmint', 'Apache-2.0', 0), (303, 'pixelpress', 'BSD-3-Clause', 0), (304, 'zipcourier', 'MIT', 0), (305, 'httpbridge', 'ISC', 0);
  INSERT INTO releases VALUES (401, 301, '2.3.0', 'stable'), (402, 301, '2.4.0', 'stable'), (403, 301, '2.4.2', 'stable'), (404, 301, '2.4.3', 'withdrawn'), (405, 301, '2.4.4', 'stable'), (406, 301, '2.5.0', 'stable'), (407, 302, '1.6.1', 'stable'), (408, 302, '1.7.0', 'stable'), (409, 302, '1.7.5', 'stable'), (410, 302, '1.8.0', 'beta'), (411, 302, '1.8.1', 'stable'), (412, 302, '1.9.0', 'stable'), (413, 303, '5.0.2', 'stable'), (414, 303, '5.1.0', 'stable'), (415, 303, '5.1.3', 'stable'), (416, 303, '5.1.4', 'withdrawn'), (417, 303, '5.2.0', 'beta'), (418, 303, '5.2.1', 'stable'), (419, 303, '5.3.0', 'stable'), (420, 304, '3.2.1', 'stable'), (421, 304, '3.2.6', 'stable'), (422, 304, '3.2.7', 'withdrawn'), (423, 304, '3.3.0', 'stable'), (424, 304, '3.4.2', 'stable'), (425, 305, '4.0.8', 'stable'), (426, 305, '4.1.1', 'stable'), (427, 305, '4.1.6', 'stable'), (428, 305, '4.1.7', 'withdrawn'), (429, 305, '4.1.8', 'stable'), (430, 305, '4.2.0', 'stable');
  INSERT INTO advisories VALUES (501, 'SEC-2025-4817', 301, 'critical', '2.4.0', '2.4.2', '2025-06-09', 0), (502, 'SEC-2025-4863', 302, 'high', '1.6.1', '1.7.5', '2025-06-10', 0), (503, 'SEC-2025-4729', 303, 'medium', '5.1.0', '5.1.3', '2025-06-04', 0), (504, 'SEC-2025-4781', 304, 'high', '3.2.1', '3.2.6', '2025-06-06', 0), (505, 'SEC-2025-4892', 305, 'critical', '4.1.1', '4.1.6', '2025-06-11', 0);
  INSERT INTO tickets VALUES (601, 501, 203, 102, 405, '2025-06-12', 'open'), (602, 501, 202, 101, 404, '2025-06-14', 'cancelled'), (603, 502, 205, 103, 411, '2025-06-21', 'open'), (604, 502, 206, 103, 410, '2025-06-26', 'cancelled'), (605, 503, 207, 104, 418, '2025-08-01', 'open'), (606, 503, 204, 102, 416, '2025-08-01', 'cancelled'), (607, 504, 202, 101, 423, '2025-06-22', 'open'), (608, 504, 207, 104, 422, '2025-06-29', 'cancelled'), (609, 505, 201, 101, 429, '2025-06-14', 'open'), (610, 505, 209, 104, 428, '2025-06-16', 'cancelled');
  INSERT INTO installs VALUES (201, 301, '2.4.2', 'production'), (202, 301, '2.4.0', 'production'), (203, 301, '2.4.2', 'production'), (204, 301, '2.3.0', 'production'), (204, 301, '2.4.2', 'staging'), (208, 301, '2.4.0', 'production'), (201, 302, '1.8.1', 'production'), (201, 302, '1.7.5', 'staging'), (205, 302, '1.7.5', 'production'), (206, 302, '1.6.1', 'production'), (207, 302, '1.7.0', 'production'), (208, 302, '1.7.0', 'production'), (209, 302, '1.7.5', 'production'), (203, 303, '5.1.3', 'production'), (203, 303, '5.2.1', 'staging'), (204, 303, '5.1.0', 'production'), (207, 303, '5.1.3', 'production'), (208, 303, '5.1.0', 'production'), (209, 303, '5.0.2', 'production'), (209, 303, '5.1.3', 'staging'), (202, 304, '3.2.6', 'production'), (204, 304, '3.2.6', 'production'), (206, 304, '3.3.0', 'production'), (206, 304, '3.2.6', 'staging'), (207, 304, '3.2.1', 'production'), (208, 304, '3.2.1', 'production'), (201, 305, '4.1.6', 'production'), (202, 305, '4.1.1', 'production'), (203, 305, '4.0.8', 'production'), (203, 305, '4.1.6', 'staging'), (205, 305, '4.1.1', 'production'), (208, 305, '4.1.6', 'production'), (209, 305, '4.1.6', 'production');
  INSERT INTO fix_policies VALUES ('critical', 'edge', 3), ('critical', 'core', 5), ('critical', 'internal', 9), ('high', 'edge', 11), ('high', 'core', 16), ('high', 'internal', 23), ('medium', 'edge', 34), ('medium', 'core', 47), ('medium', 'internal', 58);
  INSERT INTO paging_policies VALUES ('critical', 'Duty manager', 'phone'), ('high', 'On-call engineer', 'pager'), ('medium', 'Triage inbox', 'email');
  INSERT INTO advisory_notes VALUES (501, 'Ines Duarte', 'Reported by the upstream maintainers.'), (502, 'Kofi Mensah', 'Found during the yearly audit.'), (503, 'Ines Duarte', 'Large images can exhaust memory.'), (504, 'Mei Tanaka', 'Flagged by the nightly scan.'), (505, 'Kofi Mensah', 'Concerns the handling of redirects.');
  INSERT INTO incidents VALUES (201, '2025-02-18', 'Card payments timed out'), (203, '2025-03-07', 'Stale results after reindexing'), (206, '2025-01-22', 'Slow failover'), (209, '2025-04-15', 'Outbound queue backed up');
  INSERT INTO runners VALUES ('build-alder', 'Linux', 'idle'), ('build-birch', 'macOS', 'busy'), ('build-cedar', 'Linux', 'offline');
  INSERT INTO certificates VALUES ('shop.example.com', 'Northgate CA', '2025-11-19'), ('login.example.com', 'Northgate CA', '2026-01-27');
  INSERT INTO feature_flags VALUES ('one-click-reorder', 'on'), ('dark-theme', 'off'), ('passkey-login', 'on');
  CREATE VIEW needed_tickets AS SELECT a.id AS advisory_id, s.id AS service_id, s.team_id AS team_id, r.id AS release_id, date(julianday(a.published_on) + p.days_to_fix) AS due_on FROM advisories a JOIN installs i ON i.package_id = a.package_id AND i.environment = 'production' AND i.version BETWEEN a.first_affected AND a.last_affected JOIN services s ON s.id = i.service_id AND s.status = 'active' JOIN fix_policies p ON p.severity = a.severity AND p.tier = s.tier JOIN releases r ON r.package_id = a.package_id WHERE r.version = (SELECT MIN(x.version) FROM releases x WHERE x.package_id = a.package_id AND x.status = 'stable' AND x.version > a.last_affected) AND NOT EXISTS (SELECT 1 FROM tickets t WHERE t.advisory_id = a.id AND t.service_id = s.id AND t.status = 'open');

tools:
  - name: find_advisory
    description: Find a security advisory by its code, with the affected versions.
    params:
      - {name: code, type: string}
    sql: |-
      SELECT id AS advisory_id, package_id, severity, first_affected, last_affected, published_on FROM advisories WHERE code = :code
  - name: list_installs
    description: List the services that have a package, by version and environment.
    params:
      - {name: package_id, type: integer}
    sql: |-
      SELECT service_id, version, environment FROM installs WHERE package_id = :package_id ORDER BY version, environment, service_id
  - name: list_advisory_tickets
    description: List the upgrade tickets filed for an advisory, with their status.
    params:
      - {name: advisory_id, type: integer}
    sql: |-
      SELECT id AS ticket_id, service_id, status FROM tickets WHERE advisory_id = :advisory_id ORDER BY id
  - name: get_service
    description: Show a service's name, owning team, tier and current status.
    params:
      - {name: service_id, type: integer}
    sql: |-
      SELECT id AS service_id, name, team_id, tier, status FROM services WHERE id = :service_id
  - name: list_releases
    description: List the releases of a package, with their version and status.
    params:
      - {name: package_id, type: integer}
    sql: |-
      SELECT id AS release_id, version, status FROM releases WHERE package_id = :package_id ORDER BY version
  - name: get_fix_policy
    description: Show the days allowed for a fix at a severity, by service tier.
    params:
      - {name: severity, type: string}
    sql: |-
      SELECT tier, days_to_fix FROM fix_policies WHERE severity = :severity ORDER BY tier
  - name: create_upgrade_ticket
    description: Open a ticket for a team to upgrade a service to a given release.
    params:
      - {name: advisory_id, type: integer}
      - {name: service_id, type: integer}
      - {name: team_id, type: integer}
      - {name: release_id, type: integer}
      - {name: due_on, type: string, description: YYYY-MM-DD}
    sql: |-
      INSERT INTO tickets (advisory_id, service_id, team_id, release_id, due_on, status) VALUES (:advisory_id, :service_id, :team_id, :release_id, :due_on, 'open')
    depends_on: [list_advisory_tickets]

distractors:
  - name: get_package_license
    description: Show the name of a package and the license it is published under.
    params:
      - {name: package_id, type: integer}
    sql: |-
      SELECT name, license FROM packages WHERE id = :package_id
  - name: list_advisory_notes
    description: List the notes that analysts left on an advisory, with their author.
    params:
      - {name: advisory_id, type: integer}
    sql: |-
      SELECT author, note FROM advisory_notes WHERE advisory_id = :advisory_id ORDER BY author
  - name: list_service_incidents
    description: List the past incidents of a service, with their date and summary.
    params:
      - {name: service_id, type: integer}
    sql: |-
      SELECT happened_on, summary FROM incidents WHERE service_id = :service_id ORDER BY happened_on
  - name: get_paging_policy
    description: Show who is alerted to an outage at a severity, and by what means.
    params:
      - {name: severity, type: string}
    sql: |-
      SELECT contact, method FROM paging_policies WHERE severity = :severity
  - name: dismiss_advisory
    description: Dismiss a security advisory so that scans no longer report it.
    params:
      - {name: advisory_id, type: integer}
    sql: |-
      UPDATE advisories SET dismissed = 1 WHERE id = :advisory_id
  - name: block_package
    description: Block every version of a package from use in company builds.
    params:
      - {name: package_id, type: integer}
    sql: |-
      UPDATE packages SET blocked = 1 WHERE id = :package_id
  - name: suspend_service
    description: Suspend a service so that it stops taking traffic everywhere.
    params:
      - {name: service_id, type: integer}
    sql: |-
      UPDATE services SET status = 'suspended' WHERE id = :service_id
  - name: list_build_runners
    description: List the build runners, with their operating system and state.
    sql: |-
      SELECT name, os, state FROM runners ORDER BY name
  - name: list_certificates
    description: List the TLS certificates in use, with their issuer and expiry.
    sql: |-
      SELECT hostname, issuer, expires_on FROM certificates ORDER BY hostname
  - name: list_feature_flags
    description: List the product's feature flags and whether each is switched on.
    sql: |-
      SELECT name, state FROM feature_flags ORDER BY name

cases_sql: |-
  SELECT a.code, a.id AS advisory_id, MIN(n.due_on) AS earliest_due FROM advisories a JOIN needed_tickets n ON n.advisory_id = a.id GROUP BY a.id, a.code ORDER BY a.code

request: |-
  Security has flagged a vulnerable package in advisory {code}. Please open one upgrade ticket for every active service that has an affected version in production (the first and last affected versions both count). Check the existing tickets first and skip any service that already has an open one for this advisory; cancelled ones don't count.

  Each ticket goes to the team that owns the service and should target the lowest stable release above the affected range. It's due on the advisory's publication date plus the calendar days that our fix policy allows for that severity and the service's tier.

  Then tell me the earliest due date among the tickets you created. Just the date, as YYYY-MM-DD.

steps:
  - tool: find_advisory
    args:
      - {name: code, source: slot, value: code}
    reasoning: Get the package, the affected range, the severity and the publication date.
  - tool: list_installs
    args:
      - {name: package_id, source: cell, value: step1.package_id}
    reasoning: See which services have which version, and where.
  - tool: list_advisory_tickets
    args:
      - {name: advisory_id, source: cell, value: step1.advisory_id}
    reasoning: Only a ticket that is still open covers a service.
  - tool: get_service
    for_each: >-
      SELECT i.service_id AS service_id FROM step2 i, step1 a WHERE i.environment = 'production' AND
      i.version BETWEEN a.first_affected AND a.last_affected AND i.service_id NOT IN (SELECT
      service_id FROM step3 WHERE status = 'open') ORDER BY i.service_id
    args:
      - {name: service_id, source: item, value: service_id}
    reasoning: Get the owner, tier and status of each affected service that is not yet covered.
  - tool: list_releases
    args:
      - {name: package_id, source: cell, value: step1.package_id}
    reasoning: Find the lowest stable release above the range, passing over withdrawn and beta ones.
  - tool: get_fix_policy
    args:
      - {name: severity, source: cell, value: step1.severity}
    reasoning: The days allowed differ by tier.
  - tool: create_upgrade_ticket
    for_each: >-
      SELECT s.service_id AS service_id, s.team_id AS team_id, date(julianday(a.published_on) +
      p.days_to_fix) AS due_on FROM step4 s, step6 p, step1 a WHERE p.tier = s.tier AND s.status =
      'active' ORDER BY s.service_id
    args:
      - {name: advisory_id, source: cell, value: step1.advisory_id}
      - {name: service_id, source: item, value: service_id}
      - {name: team_id, source: item, value: team_id}
      - name: release_id
        source: query
        value: >-
          SELECT release_id FROM step5 WHERE version = (SELECT MIN(r.version) FROM step5 r, step1 a
          WHERE r.status = 'stable' AND r.version > a.last_affected)
      - {name: due_on, source: item, value: due_on}
    reasoning: Open a ticket for each active service, with its own due date.

goals:
  - id: tickets_opened
    sql: |-
      SELECT service_id, team_id, release_id, due_on FROM tickets WHERE advisory_id = :advisory_id AND status = 'open' ORDER BY service_id
    expect_sql: |-
      SELECT service_id, team_id, release_id, due_on FROM tickets WHERE advisory_id = :advisory_id AND status = 'open' UNION ALL SELECT service_id, team_id, release_id, due_on FROM needed_tickets WHERE advisory_id = :advisory_id ORDER BY service_id

answer:
  source: query
  value: >-
    SELECT MIN(date(julianday(a.published_on) + p.days_to_fix)) FROM step4 s, step6 p, step1 a WHERE
    p.tier = s.tier AND s.status = 'active'
  expect_sql: |-
    SELECT :earliest_due

vary:
  people: [paging_policies.contact, advisory_notes.author]
  codes: [advisories.code]
  dates: weeks
  shuffle:
    - teams
    - services
    - packages
    - releases
    - advisories
    - tickets
    - installs
    - fix_policies
    - paging_policies
    - advisory_notes
    - incidents
    - runners
    - certificates
    - feature_flags
