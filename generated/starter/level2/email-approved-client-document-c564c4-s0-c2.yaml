# yaml-language-server: $schema=.challenge.schema.json
format: 1
id: email-approved-client-document-c564c4-s0-c2
family: email-approved-client-document-c564c4
title: Email a client the latest approved version of a document
kind: workflow
domain: enterprise
complexity: medium
tags: [email, attachment, documents]

prompt: >-
  Our client Corvane Medical has asked for a copy of their service agreement. Could you send one
  email to their active legal contact with it attached? Of the approved versions, use the one that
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
    (24200, 'Halden Freight', 'Hull', 0),
    (26771, 'Halden Foods', 'Leeds', 0),
    (29312, 'Corvane Medical', 'Bristol', 0);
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
    (16715, 24200, 'Martin Okoye', 'm.okoye@haldenfreight.example', 'billing', 'departed'),
    (17503, 24200, 'Priya Raman', 'p.raman@haldenfreight.example', 'billing', 'active'),
    (17613, 24200, 'Elin Strand', 'e.strand@haldenfreight.example', 'legal', 'active'),
    (18394, 26771, 'Tomas Varga', 'tomas.varga@haldenfoods.example', 'procurement', 'active'),
    (18952, 26771, 'Ruth Adler', 'ruth.adler@haldenfoods.example', 'procurement', 'departed'),
    (19668, 26771, 'Priya Raman', 'priya.raman@haldenfoods.example', 'billing', 'active'),
    (19871, 29312, 'Owen Pryce', 'opryce@corvane.example', 'legal', 'departed'),
    (20579, 29312, 'Samira Haddou', 'shaddou@corvane.example', 'legal', 'active'),
    (21267, 29312, 'Jun Watanabe', 'jwatanabe@corvane.example', 'procurement', 'active'),
    (21795, 24200, 'Callum Reid', 'c.reid@haldenfreight.example', 'legal', 'departed'),
    (22200, 29312, 'Ines Duarte', 'iduarte@corvane.example', 'procurement', 'departed');
  INSERT INTO documents (id, client_id, title, visibility) VALUES
    (33947, 24200, 'rate card', 'private'),
    (34742, 24200, 'service agreement', 'private'),
    (36058, 26771, 'renewal quote', 'private'),
    (36955, 26771, 'rate card', 'private'),
    (38343, 29312, 'service agreement', 'private'),
    (38672, 29312, 'renewal quote', 'private');
  INSERT INTO meetings (client_id, topic, held_on) VALUES
    (24200, 'Quarterly review', '2025-04-08'),
    (26771, 'Warehouse visit', '2025-03-13'),
    (29312, 'Product roadmap briefing', '2025-02-20');
  INSERT INTO tickets (client_id, summary, priority) VALUES
    (24200, 'Dashboard loads slowly', 'low'),
    (26771, 'Barcode scanner fails to sync', 'high'),
    (29312, 'Extra training seats wanted', 'normal');
  INSERT INTO versions (id, document_id, file_name, status, saved_on) VALUES
    (41629, 33947, 'HFR-rates-K27.pdf', 'approved', '2025-01-14'),
    (42129, 33947, 'HFR-rates-M58.pdf', 'approved', '2025-03-19'),
    (42387, 33947, 'HFR-rates-P36.pdf', 'draft', '2025-04-22'),
    (42824, 34742, 'HFR-agreement-T83.pdf', 'approved', '2025-02-26'),
    (43057, 34742, 'HFR-agreement-B49.pdf', 'withdrawn', '2025-04-03'),
    (43486, 34742, 'HFR-agreement-W15.pdf', 'approved', '2024-11-08'),
    (43629, 36058, 'HFO-renewal-D72.pdf', 'draft', '2025-05-09'),
    (44075, 36058, 'HFO-renewal-R94.pdf', 'approved', '2025-02-11'),
    (44398, 36058, 'HFO-renewal-G65.pdf', 'approved', '2025-04-16'),
    (44737, 36955, 'HFO-rates-N33.pdf', 'approved', '2025-01-28'),
    (45193, 36955, 'HFO-rates-C87.pdf', 'draft', '2025-03-05'),
    (45615, 38343, 'CVM-agreement-X41.pdf', 'approved', '2024-12-17'),
    (46007, 38343, 'CVM-agreement-F79.pdf', 'approved', '2025-03-27'),
    (46410, 38343, 'CVM-agreement-L52.pdf', 'in_review', '2025-05-13'),
    (46724, 38672, 'CVM-renewal-H68.pdf', 'approved', '2025-04-29'),
    (46967, 38672, 'CVM-renewal-S23.pdf', 'approved', '2025-03-10'),
    (47356, 38672, 'CVM-renewal-J96.pdf', 'withdrawn', '2025-05-06');
  INSERT INTO comments (document_id, author, body) VALUES
    (33947, 'Dana Weiss', 'The table is easier to read in landscape.'),
    (34742, 'Leo Marsh', 'Based on our standard template.'),
    (36058, 'Dana Weiss', 'The cover uses the new logo.'),
    (36955, 'Amara Diallo', 'Prices are shown before tax.'),
    (38343, 'Leo Marsh', 'Definitions are in the appendix.'),
    (38672, 'Amara Diallo', 'The summary fits on one page.');

tools:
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
  - name: archive_client
    description: Move a client's account to the company archive.
    role: noise
    cost: 2
    params: {client_id: {type: integer}}
    sql: |-
      UPDATE clients SET archived = 1 WHERE id = :client_id
  - name: list_contacts
    description: List a client's contacts, with their role and status.
    role: required
    params: {client_id: {type: integer}}
    sql: |-
      SELECT id AS contact_id, name, email, role, status FROM contacts WHERE client_id = :client_id ORDER BY id
  - name: get_laptop
    description: Show the model of a company laptop and who holds it.
    role: noise
    params: {asset_tag: {type: string}}
    sql: |-
      SELECT model, holder FROM laptops WHERE asset_tag = :asset_tag
  - name: find_client
    description: Find a client by its exact company name.
    role: required
    params: {name: {type: string}}
    sql: |-
      SELECT id AS client_id, name, city FROM clients WHERE name = :name
  - name: list_documents
    description: List the documents kept for a client, with their titles.
    role: required
    params: {client_id: {type: integer}}
    sql: |-
      SELECT id AS document_id, title FROM documents WHERE client_id = :client_id ORDER BY id
  - name: list_versions
    description: List a document's versions, with file name, status and date saved.
    role: required
    params: {document_id: {type: integer}}
    sql: |-
      SELECT id AS version_id, file_name, status, saved_on FROM versions WHERE document_id = :document_id ORDER BY id

noise_ratio: 0.3
limits: {max_steps: 10, budget: 10}

paths:
  - type: optimal
    score: 1
    steps:
      - {tool: find_client, args: {name: Corvane Medical}, reasoning: Find the client's record.}
      - tool: list_contacts
        args: {client_id: 29312}
        pick: {where: {role: legal, status: active}}
        reasoning: Take the active contact in that role, not the one who has left.
      - tool: list_documents
        args: {client_id: 29312}
        pick: {where: {title: service agreement}}
        reasoning: Titles repeat across clients, so find this client's own document.
      - tool: list_versions
        args: {document_id: 38343}
        pick: {where: {status: approved}, max: saved_on}
        reasoning: Take the most recently saved of the approved versions.
      - tool: send_email
        args:
          contact_id: 20579
          version_id: 46007
          subject: The document you asked for
          body: >-
            Hello, please find the latest approved version attached. Let us know if you have any
            questions.
        reasoning: Send the email with that version attached.
      - {tool: submit, args: {answer: CVM-agreement-F79.pdf}}
  - type: recovery
    note: Mistypes name at first.
    score: 0.99
    steps:
      - {tool: find_client, args: {name: Corvane Medica}}
      - {tool: find_client, args: {name: Corvane Medical}, reasoning: Find the client's record.}
      - tool: list_contacts
        args: {client_id: 29312}
        pick: {where: {role: legal, status: active}}
        reasoning: Take the active contact in that role, not the one who has left.
      - tool: list_documents
        args: {client_id: 29312}
        pick: {where: {title: service agreement}}
        reasoning: Titles repeat across clients, so find this client's own document.
      - tool: list_versions
        args: {document_id: 38343}
        pick: {where: {status: approved}, max: saved_on}
        reasoning: Take the most recently saved of the approved versions.
      - tool: send_email
        args:
          contact_id: 20579
          version_id: 46007
          subject: The document you asked for
          body: >-
            Hello, please find the latest approved version attached. Let us know if you have any
            questions.
        reasoning: Send the email with that version attached.
      - {tool: submit, args: {answer: CVM-agreement-F79.pdf}}
  - type: instructive
    note: Takes the row of list_contacts with role = 'legal' and status = 'departed'.
    score: 0
    steps:
      - {tool: find_client, args: {name: Corvane Medical}}
      - tool: list_contacts
        args: {client_id: 29312}
        pick: {where: {role: legal, status: departed}}
      - {tool: list_documents, args: {client_id: 29312}, pick: {where: {title: service agreement}}}
      - tool: list_versions
        args: {document_id: 38343}
        pick: {where: {status: approved}, max: saved_on}
      - tool: send_email
        args:
          contact_id: 19871
          version_id: 46007
          subject: The document you asked for
          body: >-
            Hello, please find the latest approved version attached. Let us know if you have any
            questions.
      - {tool: submit, args: {answer: CVM-agreement-F79.pdf}}

rubric:
  - id: sent_with_attachment
    check: state
    weight: 0.45
    sql: |-
      SELECT contact_id, version_id FROM emails
    expect: [[20579, 46007]]
  - {id: right_answer, check: answer, weight: 0.45, expect: CVM-agreement-F79.pdf}
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects, ignore: [emails.subject, emails.body]}

provenance:
  scenario: User wants to send an email with attachment
  model: model-written
  prompt_version: fabd0571
  seed: 0
  case: 2
