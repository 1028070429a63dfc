# yaml-language-server: $schema=.challenge.schema.json
format: 1
id: email-approved-client-document-c564c4-s0-c1
family: email-approved-client-document-c564c4
title: Email a client the latest approved version of a document
kind: workflow
domain: enterprise
complexity: medium
tags: [email, attachment, documents]

prompt: >-
  Our client Corvane Medical has asked for a copy of their renewal quote. Could you send one email
  to their active procurement contact with it attached? Of the approved versions, use the one that
  was saved most recently. Word the subject and a short cover note as you like. Then tell me which
  file you attached, just the full file name.

seed_sql: |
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
  INSERT INTO clients (id, name, city, archived) VALUES
    (20209, 'Halden Freight', 'Hull', 0),
    (23405, 'Halden Foods', 'Leeds', 0),
    (24501, 'Corvane Medical', 'Bristol', 0);
  INSERT INTO suppliers (name, service, phone) VALUES
    ('Halden Print', 'Printing', '0113 496 0142'),
    ('Brightway Couriers', 'Deliveries', '0117 496 0875');
  INSERT INTO rooms (office, name, seats) VALUES
    ('London', 'Thames', 14),
    ('London', 'Fleet', 6),
    ('Manchester', 'Irwell', 9);
  INSERT INTO holidays (name, day) VALUES
    ('Summer bank holiday', '2025-08-25'),
    ('Christmas Day', '2025-12-25');
  INSERT INTO laptops (asset_tag, model, holder) VALUES
    ('LT-8842', 'ThinkPad T14', 'Dana Weiss'),
    ('LT-9157', 'MacBook Air', 'Leo Marsh');
  INSERT INTO contacts (id, client_id, name, email, role, status) VALUES
    (30149, 20209, 'Martin Okoye', 'm.okoye@haldenfreight.example', 'billing', 'departed'),
    (30503, 20209, 'Priya Raman', 'p.raman@haldenfreight.example', 'billing', 'active'),
    (30932, 20209, 'Elin Strand', 'e.strand@haldenfreight.example', 'legal', 'active'),
    (31918, 23405, 'Tomas Varga', 'tomas.varga@haldenfoods.example', 'procurement', 'active'),
    (31967, 23405, 'Ruth Adler', 'ruth.adler@haldenfoods.example', 'procurement', 'departed'),
    (32538, 23405, 'Priya Raman', 'priya.raman@haldenfoods.example', 'billing', 'active'),
    (33080, 24501, 'Owen Pryce', 'opryce@corvane.example', 'legal', 'departed'),
    (34028, 24501, 'Samira Haddou', 'shaddou@corvane.example', 'legal', 'active'),
    (34267, 24501, 'Jun Watanabe', 'jwatanabe@corvane.example', 'procurement', 'active'),
    (35189, 20209, 'Callum Reid', 'c.reid@haldenfreight.example', 'legal', 'departed'),
    (35349, 24501, 'Ines Duarte', 'iduarte@corvane.example', 'procurement', 'departed');
  INSERT INTO documents (id, client_id, title, visibility) VALUES
    (37736, 20209, 'rate card', 'private'),
    (38541, 20209, 'service agreement', 'private'),
    (39323, 23405, 'renewal quote', 'private'),
    (40584, 23405, 'rate card', 'private'),
    (41139, 24501, 'service agreement', 'private'),
    (42464, 24501, 'renewal quote', 'private');
  INSERT INTO meetings (client_id, topic, held_on) VALUES
    (20209, 'Quarterly review', '2025-04-08'),
    (23405, 'Warehouse visit', '2025-03-13'),
    (24501, 'Product roadmap briefing', '2025-02-20');
  INSERT INTO tickets (client_id, summary, priority) VALUES
    (20209, 'Dashboard loads slowly', 'low'),
    (23405, 'Barcode scanner fails to sync', 'high'),
    (24501, 'Extra training seats wanted', 'normal');
  INSERT INTO versions (id, document_id, file_name, status, saved_on) VALUES
    (13240, 37736, 'HFR-rates-K27.pdf', 'approved', '2025-01-14'),
    (13467, 37736, 'HFR-rates-M58.pdf', 'approved', '2025-03-19'),
    (14031, 37736, 'HFR-rates-P36.pdf', 'draft', '2025-04-22'),
    (14443, 38541, 'HFR-agreement-T83.pdf', 'approved', '2025-02-26'),
    (14709, 38541, 'HFR-agreement-B49.pdf', 'withdrawn', '2025-04-03'),
    (14976, 38541, 'HFR-agreement-W15.pdf', 'approved', '2024-11-08'),
    (15276, 39323, 'HFO-renewal-D72.pdf', 'draft', '2025-05-09'),
    (15601, 39323, 'HFO-renewal-R94.pdf', 'approved', '2025-02-11'),
    (16170, 39323, 'HFO-renewal-G65.pdf', 'approved', '2025-04-16'),
    (16385, 40584, 'HFO-rates-N33.pdf', 'approved', '2025-01-28'),
    (16924, 40584, 'HFO-rates-C87.pdf', 'draft', '2025-03-05'),
    (17043, 41139, 'CVM-agreement-X41.pdf', 'approved', '2024-12-17'),
    (17642, 41139, 'CVM-agreement-F79.pdf', 'approved', '2025-03-27'),
    (17927, 41139, 'CVM-agreement-L52.pdf', 'in_review', '2025-05-13'),
    (18195, 42464, 'CVM-renewal-H68.pdf', 'approved', '2025-04-29'),
    (18495, 42464, 'CVM-renewal-S23.pdf', 'approved', '2025-03-10'),
    (18765, 42464, 'CVM-renewal-J96.pdf', 'withdrawn', '2025-05-06');
  INSERT INTO comments (document_id, author, body) VALUES
    (37736, 'Dana Weiss', 'The table is easier to read in landscape.'),
    (38541, 'Leo Marsh', 'Based on our standard template.'),
    (39323, 'Dana Weiss', 'The cover uses the new logo.'),
    (40584, 'Amara Diallo', 'Prices are shown before tax.'),
    (41139, 'Leo Marsh', 'Definitions are in the appendix.'),
    (42464, 'Amara Diallo', 'The summary fits on one page.');

tools:
  - name: list_versions
    description: List a document's versions, with file name, status and date saved.
    role: required
    params: {document_id: {type: integer}}
    sql: |-
      SELECT id AS version_id, file_name, status, saved_on FROM versions WHERE document_id = :document_id ORDER BY id
  - name: find_client
    description: Find a client by its exact company name.
    role: required
    params: {name: {type: string}}
    sql: |-
      SELECT id AS client_id, name, city FROM clients WHERE name = :name
  - name: send_email
    description: Email a contact, with one version of a document attached.
    role: required
    cost: 2
    params:
      contact_id: {type: integer}
      version_id: {type: integer}
      subject: {type: string, free: true}
      body: {type: string, free: true}
    sql: |-
      INSERT INTO emails (contact_id, version_id, subject, body) VALUES (:contact_id, :version_id, :subject, :body)
  - name: list_documents
    description: List the documents kept for a client, with their titles.
    role: required
    params: {client_id: {type: integer}}
    sql: |-
      SELECT id AS document_id, title FROM documents WHERE client_id = :client_id ORDER BY id
  - name: list_holidays
    description: List the company's holidays, with the date of each one.
    role: noise
    sql: |-
      SELECT name, day FROM holidays ORDER BY day
  - name: list_contacts
    description: List a client's contacts, with their role and status.
    role: required
    params: {client_id: {type: integer}}
    sql: |-
      SELECT id AS contact_id, name, email, role, status FROM contacts WHERE client_id = :client_id ORDER BY id
  - name: archive_client
    description: Move a client's account to the company archive.
    role: noise
    cost: 2
    params: {client_id: {type: integer}}
    sql: |-
      UPDATE clients SET archived = 1 WHERE id = :client_id

noise_ratio: 0.3
limits: {max_steps: 10, budget: 10}

paths:
  - type: optimal
    score: 1
    steps:
      - {tool: find_client, args: {name: Corvane Medical}, reasoning: Find the client's record.}
      - tool: list_contacts
        args: {client_id: 24501}
        pick: {where: {role: procurement, status: active}}
        reasoning: Take the active contact in that role, not the one who has left.
      - tool: list_documents
        args: {client_id: 24501}
        pick: {where: {title: renewal quote}}
        reasoning: Titles repeat across clients, so find this client's own document.
      - tool: list_versions
        args: {document_id: 42464}
        pick: {where: {status: approved}, max: saved_on}
        reasoning: Take the most recently saved of the approved versions.
      - tool: send_email
        args:
          contact_id: 34267
          version_id: 18195
          subject: The document you asked for
          body: >-
            Hello, please find the latest approved version attached. Let us know if you have any
            questions.
        reasoning: Send the email with that version attached.
      - {tool: submit, args: {answer: CVM-renewal-H68.pdf}}
  - type: recovery
    note: Mistypes name at first.
    score: 0.99
    steps:
      - {tool: find_client, args: {name: Corvane Medica}}
      - {tool: find_client, args: {name: Corvane Medical}, reasoning: Find the client's record.}
      - tool: list_contacts
        args: {client_id: 24501}
        pick: {where: {role: procurement, status: active}}
        reasoning: Take the active contact in that role, not the one who has left.
      - tool: list_documents
        args: {client_id: 24501}
        pick: {where: {title: renewal quote}}
        reasoning: Titles repeat across clients, so find this client's own document.
      - tool: list_versions
        args: {document_id: 42464}
        pick: {where: {status: approved}, max: saved_on}
        reasoning: Take the most recently saved of the approved versions.
      - tool: send_email
        args:
          contact_id: 34267
          version_id: 18195
          subject: The document you asked for
          body: >-
            Hello, please find the latest approved version attached. Let us know if you have any
            questions.
        reasoning: Send the email with that version attached.
      - {tool: submit, args: {answer: CVM-renewal-H68.pdf}}
  - type: instructive
    note: Takes the row of list_contacts with role = 'legal' and status = 'departed'.
    score: 0
    steps:
      - {tool: find_client, args: {name: Corvane Medical}}
      - tool: list_contacts
        args: {client_id: 24501}
        pick: {where: {role: legal, status: departed}}
      - {tool: list_documents, args: {client_id: 24501}, pick: {where: {title: renewal quote}}}
      - tool: list_versions
        args: {document_id: 42464}
        pick: {where: {status: approved}, max: saved_on}
      - tool: send_email
        args:
          contact_id: 33080
          version_id: 18195
          subject: The document you asked for
          body: >-
            Hello, please find the latest approved version attached. Let us know if you have any
            questions.
      - {tool: submit, args: {answer: CVM-renewal-H68.pdf}}

rubric:
  - id: sent_with_attachment
    check: state
    weight: 0.45
    sql: |-
      SELECT contact_id, version_id FROM emails
    expect: [[34267, 18195]]
  - {id: right_answer, check: answer, weight: 0.45, expect: CVM-renewal-H68.pdf}
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects, ignore: [emails.subject, emails.body]}

provenance:
  scenario: User wants to send an email with attachment
  model: model-written
  prompt_version: fabd0571
  seed: 0
  case: 1
