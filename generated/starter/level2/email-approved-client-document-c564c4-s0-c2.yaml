# yaml-language-server: $schema=.challenge.schema.json
format: 2
id: email-approved-client-document-c564c4-s0-c2
family: email-approved-client-document-c564c4
title: Email a client the latest approved version of a document
kind: workflow
domain: enterprise
complexity: medium
tags: [email, attachment, documents]

prompt: >-
  Our client Cabrera Medical has asked for a copy of their service agreement. Could you send one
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
    (26820, 'Hartmann Foods', 'Leeds', 0),
    (29544, 'Hartmann Freight', 'Hull', 0),
    (31349, 'Cabrera Medical', 'Bristol', 0);
  INSERT INTO suppliers (name, service, phone) VALUES
    ('Hartmann Print', 'Printing', '0113 496 0142'),
    ('Beaumont Couriers', 'Deliveries', '0117 496 0875');
  INSERT INTO rooms (office, name, seats) VALUES
    ('London', 'Fleet', 6),
    ('London', 'Thames', 14),
    ('Manchester', 'Irwell', 9);
  INSERT INTO holidays (name, day) VALUES
    ('Summer bank holiday', '2025-01-06'),
    ('Christmas Day', '2025-05-08');
  INSERT INTO laptops (asset_tag, model, holder) VALUES
    ('LT-4914', 'ThinkPad T14', 'Ilse Zamora'),
    ('LT-5229', 'MacBook Air', 'Boris Dhillon');
  INSERT INTO contacts (id, client_id, name, email, role, status) VALUES
    (19025, 26820, 'Linnea Blackwood', 'linnea.blackwood@hartmannfoods.example', 'procurement', 'active'),
    (19562, 31349, 'Sabine Nakamura', 'snakamura@cabrera.example', 'legal', 'active'),
    (20306, 26820, 'Katya Yoon', 'katya.yoon@hartmannfoods.example', 'billing', 'active'),
    (21144, 29544, 'Bashir Bakshi', 'b.bakshi@hartmannfreight.example', 'legal', 'active'),
    (21565, 26820, 'Nikhil Lundy', 'nikhil.lundy@hartmannfoods.example', 'procurement', 'departed'),
    (22060, 29544, 'Delia Ellery', 'd.ellery@hartmannfreight.example', 'legal', 'departed'),
    (22465, 29544, 'Katya Yoon', 'k.yoon@hartmannfreight.example', 'billing', 'active'),
    (22833, 31349, 'Imani Rinaldi', 'irinaldi@cabrera.example', 'procurement', 'departed'),
    (23771, 31349, 'Paloma Ghosh', 'pghosh@cabrera.example', 'procurement', 'active'),
    (24205, 29544, 'Yara Molnar', 'y.molnar@hartmannfreight.example', 'billing', 'departed'),
    (24812, 31349, 'Kofi Lindgren', 'klindgren@cabrera.example', 'legal', 'departed');
  INSERT INTO documents (id, client_id, title, visibility) VALUES
    (43306, 31349, 'service agreement', 'private'),
    (44722, 31349, 'renewal quote', 'private'),
    (45677, 26820, 'rate card', 'private'),
    (46449, 29544, 'service agreement', 'private'),
    (47162, 26820, 'renewal quote', 'private'),
    (48728, 29544, 'rate card', 'private');
  INSERT INTO meetings (client_id, topic, held_on) VALUES
    (29544, 'Quarterly review', '2024-08-20'),
    (31349, 'Product roadmap briefing', '2024-07-04'),
    (26820, 'Warehouse visit', '2024-07-25');
  INSERT INTO tickets (client_id, summary, priority) VALUES
    (29544, 'Dashboard loads slowly', 'low'),
    (31349, 'Extra training seats wanted', 'normal'),
    (26820, 'Barcode scanner fails to sync', 'high');
  INSERT INTO versions (id, document_id, file_name, status, saved_on) VALUES
    (36300, 43306, 'CVM-agreement-F18.pdf', 'approved', '2024-08-08'),
    (36458, 47162, 'HFO-renewal-D16.pdf', 'draft', '2024-09-20'),
    (37069, 45677, 'HFO-rates-N81.pdf', 'approved', '2024-06-11'),
    (37127, 47162, 'HFO-renewal-G35.pdf', 'approved', '2024-08-28'),
    (37780, 48728, 'HFR-rates-P11.pdf', 'draft', '2024-09-03'),
    (37869, 46449, 'HFR-agreement-W68.pdf', 'approved', '2024-03-22'),
    (38215, 43306, 'CVM-agreement-X41.pdf', 'approved', '2024-04-30'),
    (38669, 43306, 'CVM-agreement-L57.pdf', 'in_review', '2024-09-24'),
    (39074, 44722, 'CVM-renewal-J45.pdf', 'withdrawn', '2024-09-17'),
    (39341, 46449, 'HFR-agreement-T75.pdf', 'approved', '2024-07-10'),
    (39850, 44722, 'CVM-renewal-S49.pdf', 'approved', '2024-07-22'),
    (40207, 44722, 'CVM-renewal-H49.pdf', 'approved', '2024-09-10'),
    (40391, 48728, 'HFR-rates-K21.pdf', 'approved', '2024-05-28'),
    (40985, 45677, 'HFO-rates-C77.pdf', 'draft', '2024-07-17'),
    (41243, 46449, 'HFR-agreement-B13.pdf', 'withdrawn', '2024-08-15'),
    (41494, 47162, 'HFO-renewal-R48.pdf', 'approved', '2024-06-25'),
    (41828, 48728, 'HFR-rates-M25.pdf', 'approved', '2024-07-31');
  INSERT INTO comments (document_id, author, body) VALUES
    (43306, 'Boris Dhillon', 'Definitions are in the appendix.'),
    (45677, 'Greta Urbina', 'Prices are shown before tax.'),
    (44722, 'Greta Urbina', 'The summary fits on one page.'),
    (47162, 'Ilse Zamora', 'The cover uses the new logo.'),
    (46449, 'Boris Dhillon', 'Based on our standard template.'),
    (48728, 'Ilse Zamora', 'The table is easier to read in landscape.');

tools:
  - name: send_email
    description: Email a contact, with one version of a document attached.
    role: required
    cost: 2
    params:
      contact_id: {type: integer}
      version_id: {type: integer}
      subject: {type: string, free: true, filled: true}
      body: {type: string, free: true, filled: true}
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
      - {tool: find_client, args: {name: Cabrera Medical}, reasoning: Find the client's record.}
      - tool: list_contacts
        args: {client_id: 31349}
        pick: {where: {role: legal, status: active}}
        reasoning: Take the active contact in that role, not the one who has left.
      - tool: list_documents
        args: {client_id: 31349}
        pick: {where: {title: service agreement}}
        reasoning: Titles repeat across clients, so find this client's own document.
      - tool: list_versions
        args: {document_id: 43306}
        pick: {where: {status: approved}, max: saved_on}
        reasoning: Take the most recently saved of the approved versions.
      - tool: send_email
        args:
          contact_id: 19562
          version_id: 36300
          subject: The document you asked for
          body: >-
            Hello, please find the latest approved version attached. Let us know if you have any
            questions.
        reasoning: Send the email with that version attached.
      - {tool: submit, args: {answer: CVM-agreement-F18.pdf}}
  - type: recovery
    note: Mistypes name at first.
    score: 0.99
    steps:
      - {tool: find_client, args: {name: Cabrera Medica}}
      - {tool: find_client, args: {name: Cabrera Medical}, reasoning: Find the client's record.}
      - tool: list_contacts
        args: {client_id: 31349}
        pick: {where: {role: legal, status: active}}
        reasoning: Take the active contact in that role, not the one who has left.
      - tool: list_documents
        args: {client_id: 31349}
        pick: {where: {title: service agreement}}
        reasoning: Titles repeat across clients, so find this client's own document.
      - tool: list_versions
        args: {document_id: 43306}
        pick: {where: {status: approved}, max: saved_on}
        reasoning: Take the most recently saved of the approved versions.
      - tool: send_email
        args:
          contact_id: 19562
          version_id: 36300
          subject: The document you asked for
          body: >-
            Hello, please find the latest approved version attached. Let us know if you have any
            questions.
        reasoning: Send the email with that version attached.
      - {tool: submit, args: {answer: CVM-agreement-F18.pdf}}
  - type: instructive
    note: Takes the row of list_contacts with role = 'procurement' and status = 'departed'.
    score: 0
    steps:
      - {tool: find_client, args: {name: Cabrera Medical}}
      - tool: list_contacts
        args: {client_id: 31349}
        pick: {where: {role: procurement, status: departed}}
      - {tool: list_documents, args: {client_id: 31349}, pick: {where: {title: service agreement}}}
      - tool: list_versions
        args: {document_id: 43306}
        pick: {where: {status: approved}, max: saved_on}
      - tool: send_email
        args:
          contact_id: 22833
          version_id: 36300
          subject: The document you asked for
          body: >-
            Hello, please find the latest approved version attached. Let us know if you have any
            questions.
      - {tool: submit, args: {answer: CVM-agreement-F18.pdf}}

rubric:
  - id: sent_with_attachment
    check: state
    weight: 0.45
    sql: |-
      SELECT contact_id, version_id FROM emails
    expect: [[19562, 36300]]
  - id: right_answer
    check: answer
    weight: 0.45
    expect: CVM-agreement-F18.pdf
    after_writes: true
    rests_on: [CVM-agreement-F18.pdf]
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects, ignore: [emails.subject, emails.body]}

provenance:
  scenario: User wants to send an email with attachment
  model: model-written
  prompt_version: fabd0571
  seed: 0
  case: 2
