# yaml-language-server: $schema=.workflow-blueprint.schema.json
type: blueprint
format: 2
kind: workflow
family: email-approved-client-document-c564c4
complexity: medium

provenance:
  scenario: User wants to send an email with attachment
  model: model-written
  prompt_version: fabd0571

name: email-approved-client-document
title: Email a client the latest approved version of a document
domain: enterprise
tags: [email, attachment, documents]

seed_sql: |-
  CREATE TABLE clients (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, city TEXT NOT NULL, archived INTEGER NOT NULL);
  CREATE TABLE contacts (id INTEGER PRIMARY KEY, client_id INTEGER NOT NULL REFERENCES clients (id), name TEXT NOT NULL, email TEXT NOT NULL UNIQUE, role TEXT NOT NULL, status TEXT NOT NULL);
  CREATE TABLE documents (id INTEGER PRIMARY KEY, client_id INTEGER NOT NULL REFERENCES clients (id), title TEXT NOT NULL, visibility TEXT NOT NULL);
  CREATE TABLE versions (id INTEGER PRIMARY KEY, document_id INTEGER NOT NULL REFERENCES documents (id), file_name TEXT NOT NULL UNIQUE, status TEXT NOT NULL, saved_on TEXT NOT NULL);
  CREATE TABLE emails (contact_id INTEGER NOT NULL REFERENCES contacts (id), version_id INTEGER NOT NULL REFERENCES versions (id), subject TEXT NOT NULL, body TEXT NOT NULL);
  CREATE TABLE meetings (client_id INTEGER NOT NULL REFERENCES clients (id), topic TEXT NOT NULL, held_on TEXT NOT NULL);
  CREATE TABLE tickets (client_id INTEGER NOT NULL REFERENCES clients (id), summary TEXT NOT NULL, priority TEXT NOT NULL);
  CREATE TABLE comments (document_id INTEGER NOT NULL REFERENCES documents (id), author TEXT NOT NULL, body TEXT NOT NULL);
  CREATE TABLE suppliers (name TEXT NOT NULL, service TEXT NOT NULL, phone TEXT NOT NULL);
  CREATE TABLE rooms (office TEXT NOT NULL, name TEXT NOT NULL, seats INTEGER NOT NULL);
  CREATE TABLE holidays (name TEXT NOT NULL, day TEXT NOT NULL);
  CREATE TABLE laptops (asset_tag TEXT NOT NULL, model TEXT NOT NULL, holder TEXT NOT NULL);
  INSERT INTO clients VALUES (101, 'Halden Freight', 'Hull', 0), (102, 'Halden Foods', 'Leeds', 0), (103, 'Corvane Medical', 'Bristol', 0);
  INSERT INTO contacts VALUES (201, 101, 'Martin Okoye', 'm.okoye@haldenfreight.example', 'billing', 'departed'), (202, 101, 'Priya Raman', 'p.raman@haldenfreight.example', 'billing', 'active'), (203, 101, 'Elin Strand', 'e.strand@haldenfreight.example', 'legal', 'active'), (204, 102, 'Tomas Varga', 'tomas.varga@haldenfoods.example', 'procurement', 'active'), (205, 102, 'Ruth Adler', 'ruth.adler@haldenfoods.example', 'procurement', 'departed'), (206, 102, 'Priya Raman', 'priya.raman@haldenfoods.example', 'billing', 'active'), (207, 103, 'Owen Pryce', 'opryce@corvane.example', 'legal', 'departed'), (208, 103, 'Samira Haddou', 'shaddou@corvane.example', 'legal', 'active'), (209, 103, 'Jun Watanabe', 'jwatanabe@corvane.example', 'procurement', 'active'), (210, 101, 'Callum Reid', 'c.reid@haldenfreight.example', 'legal', 'departed'), (211, 103, 'Ines Duarte', 'iduarte@corvane.example', 'procurement', 'departed');
  INSERT INTO documents VALUES (301, 101, 'rate card', 'private'), (302, 101, 'service agreement', 'private'), (303, 102, 'renewal quote', 'private'), (304, 102, 'rate card', 'private'), (305, 103, 'service agreement', 'private'), (306, 103, 'renewal quote', 'private');
  INSERT INTO versions VALUES (401, 301, 'HFR-rates-K27.pdf', 'approved', '2025-01-14'), (402, 301, 'HFR-rates-M58.pdf', 'approved', '2025-03-19'), (403, 301, 'HFR-rates-P36.pdf', 'draft', '2025-04-22'), (404, 302, 'HFR-agreement-T83.pdf', 'approved', '2025-02-26'), (405, 302, 'HFR-agreement-B49.pdf', 'withdrawn', '2025-04-03'), (406, 302, 'HFR-agreement-W15.pdf', 'approved', '2024-11-08'), (407, 303, 'HFO-renewal-D72.pdf', 'draft', '2025-05-09'), (408, 303, 'HFO-renewal-R94.pdf', 'approved', '2025-02-11'), (409, 303, 'HFO-renewal-G65.pdf', 'approved', '2025-04-16'), (410, 304, 'HFO-rates-N33.pdf', 'approved', '2025-01-28'), (411, 304, 'HFO-rates-C87.pdf', 'draft', '2025-03-05'), (412, 305, 'CVM-agreement-X41.pdf', 'approved', '2024-12-17'), (413, 305, 'CVM-agreement-F79.pdf', 'approved', '2025-03-27'), (414, 305, 'CVM-agreement-L52.pdf', 'in_review', '2025-05-13'), (415, 306, 'CVM-renewal-H68.pdf', 'approved', '2025-04-29'), (416, 306, 'CVM-renewal-S23.pdf', 'approved', '2025-03-10'), (417, 306, 'CVM-renewal-J96.pdf', 'withdrawn', '2025-05-06');
  INSERT INTO meetings VALUES (101, 'Quarterly review', '2025-04-08'), (102, 'Warehouse visit', '2025-03-13'), (103, 'Product roadmap briefing', '2025-02-20');
  INSERT INTO tickets VALUES (101, 'Dashboard loads slowly', 'low'), (102, 'Barcode scanner fails to sync', 'high'), (103, 'Extra training seats wanted', 'normal');
  INSERT INTO comments VALUES (301, 'Dana Weiss', 'The table is easier to read in landscape.'), (302, 'Leo Marsh', 'Based on our standard template.'), (303, 'Dana Weiss', 'The cover uses the new logo.'), (304, 'Amara Diallo', 'Prices are shown before tax.'), (305, 'Leo Marsh', 'Definitions are in the appendix.'), (306, 'Amara Diallo', 'The summary fits on one page.');
  INSERT INTO suppliers VALUES ('Halden Print', 'Printing', '0113 496 0142'), ('Brightway Couriers', 'Deliveries', '0117 496 0875');
  INSERT INTO rooms VALUES ('London', 'Thames', 14), ('London', 'Fleet', 6), ('Manchester', 'Irwell', 9);
  INSERT INTO holidays VALUES ('Summer bank holiday', '2025-08-25'), ('Christmas Day', '2025-12-25');
  INSERT INTO laptops VALUES ('LT-8842', 'ThinkPad T14', 'Dana Weiss'), ('LT-9157', 'MacBook Air', 'Leo Marsh');

tools:
  - name: find_client
    description: Find a client by its exact company name.
    params:
      - {name: name, type: string}
    sql: |-
      SELECT id AS client_id, name, city FROM clients WHERE name = :name
  - name: list_contacts
    description: List a client's contacts, with their role and status.
    params:
      - {name: client_id, type: integer}
    sql: |-
      SELECT id AS contact_id, name, email, role, status FROM contacts WHERE client_id = :client_id ORDER BY id
  - name: list_documents
    description: List the documents kept for a client, with their titles.
    params:
      - {name: client_id, type: integer}
    sql: |-
      SELECT id AS document_id, title FROM documents WHERE client_id = :client_id ORDER BY id
  - name: list_versions
    description: List a document's versions, with file name, status and date saved.
    params:
      - {name: document_id, type: integer}
    sql: |-
      SELECT id AS version_id, file_name, status, saved_on FROM versions WHERE document_id = :document_id ORDER BY id
  - name: send_email
    description: Email a contact, with one version of a document attached.
    params:
      - {name: contact_id, type: integer}
      - {name: version_id, type: integer}
      - {name: subject, type: string, free: true}
      - {name: body, type: string, free: true}
    sql: |-
      INSERT INTO emails (contact_id, version_id, subject, body) VALUES (:contact_id, :version_id, :subject, :body)

distractors:
  - name: find_supplier
    description: Find a supplier by its exact company name.
    params:
      - {name: name, type: string}
    sql: |-
      SELECT name, service, phone FROM suppliers WHERE name = :name
  - name: list_meetings
    description: List the meetings held with a client, with their topics.
    params:
      - {name: client_id, type: integer}
    sql: |-
      SELECT topic, held_on FROM meetings WHERE client_id = :client_id ORDER BY held_on
  - name: list_tickets
    description: List a client's support tickets, with their priority.
    params:
      - {name: client_id, type: integer}
    sql: |-
      SELECT summary, priority FROM tickets WHERE client_id = :client_id ORDER BY summary
  - name: list_comments
    description: List the comments on a document, with who wrote each one.
    params:
      - {name: document_id, type: integer}
    sql: |-
      SELECT author, body FROM comments WHERE document_id = :document_id ORDER BY author
  - name: archive_client
    description: Move a client's account to the company archive.
    params:
      - {name: client_id, type: integer}
    sql: |-
      UPDATE clients SET archived = 1 WHERE id = :client_id
  - name: publish_document
    description: Make a document visible to anyone on the public website.
    params:
      - {name: document_id, type: integer}
    sql: |-
      UPDATE documents SET visibility = 'public' WHERE id = :document_id
  - name: withdraw_document
    description: Mark every version of a document as withdrawn from use.
    params:
      - {name: document_id, type: integer}
    sql: |-
      UPDATE versions SET status = 'withdrawn' WHERE document_id = :document_id
  - name: list_rooms
    description: List an office's meeting rooms, with their number of seats.
    params:
      - {name: office, type: string}
    sql: |-
      SELECT name, seats FROM rooms WHERE office = :office ORDER BY name
  - name: list_holidays
    description: List the company's holidays, with the date of each one.
    sql: |-
      SELECT name, day FROM holidays ORDER BY day
  - name: get_laptop
    description: Show the model of a company laptop and who holds it.
    params:
      - {name: asset_tag, type: string}
    sql: |-
      SELECT model, holder FROM laptops WHERE asset_tag = :asset_tag

cases_sql: |-
  SELECT c.name AS client, d.title AS doc_title, p.role AS role, p.id AS contact_id, v.id AS version_id, v.file_name AS file_name FROM clients c JOIN documents d ON d.client_id = c.id JOIN contacts p ON p.client_id = c.id AND p.status = 'active' AND p.role = CASE d.title WHEN 'rate card' THEN 'billing' WHEN 'service agreement' THEN 'legal' ELSE 'procurement' END JOIN versions v ON v.document_id = d.id AND v.status = 'approved' AND v.saved_on = (SELECT MAX(x.saved_on) FROM versions x WHERE x.document_id = d.id AND x.status = 'approved') WHERE (SELECT COUNT(*) FROM versions y WHERE y.document_id = d.id AND y.status = 'approved') > 1 ORDER BY c.name, d.title

request: >-
  Our client {client} has asked for a copy of their {doc_title}. Could you send one email to their
  active {role} contact with it attached? Of the approved versions, use the one that was saved most
  recently. Word the subject and a short cover note as you like. Then tell me which file you
  attached, just the full file name.

steps:
  - tool: find_client
    args:
      - {name: name, source: slot, value: client}
    reasoning: Find the client's record.
  - tool: list_contacts
    args:
      - {name: client_id, source: cell, value: step1.client_id}
    pick:
      where:
        - {name: role, source: slot, value: role}
        - {name: status, source: literal, value: active}
    reasoning: Take the active contact in that role, not the one who has left.
  - tool: list_documents
    args:
      - {name: client_id, source: cell, value: step1.client_id}
    pick:
      where:
        - {name: title, source: slot, value: doc_title}
    reasoning: Titles repeat across clients, so find this client's own document.
  - tool: list_versions
    args:
      - {name: document_id, source: cell, value: step3.document_id}
    pick:
      where:
        - {name: status, source: literal, value: approved}
      max: saved_on
    reasoning: Take the most recently saved of the approved versions.
  - tool: send_email
    args:
      - {name: contact_id, source: cell, value: step2.contact_id}
      - {name: version_id, source: cell, value: step4.version_id}
      - {name: subject, source: literal, value: The document you asked for}
      - name: body
        source: literal
        value: >-
          Hello, please find the latest approved version attached. Let us know if you have any
          questions.
    reasoning: Send the email with that version attached.

goals:
  - id: sent_with_attachment
    sql: |-
      SELECT contact_id, version_id FROM emails
    expect_sql: |-
      SELECT :contact_id, :version_id

answer:
  source: cell
  value: step4.file_name
  expect_sql: |-
    SELECT :file_name

vary:
  people: [contacts.name, comments.author, laptops.holder]
  firms: [clients.name, suppliers.name]
  codes: [versions.file_name, laptops.asset_tag]
  dates: weeks
  shuffle:
    - clients
    - contacts
    - documents
    - versions
    - meetings
    - tickets
    - comments
    - suppliers
    - rooms
    - holidays
    - laptops
