# yaml-language-server: $schema=.challenge.schema.json
format: 2
id: email-approved-client-document-c564c4-s0-c1
family: email-approved-client-document-c564c4
title: Email a client the latest approved version of a document
kind: workflow
domain: enterprise
complexity: medium
tags: [email, attachment, documents]

prompt: >-
  Our client Castellano Medical has asked for a copy of their renewal quote. Could you send one
  email to their active procurement contact with it attached? Of the approved versions, use the one
  that was saved most recently. Word the subject and a short cover note as you like. Then tell me
  which file you attached, just the full file name.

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
    (42530, 'Hamada Freight', 'Hull', 0),
    (44958, 'Hamada Foods', 'Leeds', 0),
    (45377, 'Castellano Medical', 'Bristol', 0);
  INSERT INTO suppliers (name, service, phone) VALUES
    ('Hamada Print', 'Printing', '0113 496 0142'),
    ('Bakshi Couriers', 'Deliveries', '0117 496 0875');
  INSERT INTO rooms (office, name, seats) VALUES
    ('London', 'Thames', 14),
    ('Manchester', 'Irwell', 9),
    ('London', 'Fleet', 6);
  INSERT INTO holidays (name, day) VALUES
    ('Summer bank holiday', '2025-06-02'),
    ('Christmas Day', '2025-10-02');
  INSERT INTO laptops (asset_tag, model, holder) VALUES
    ('LT-8274', 'ThinkPad T14', 'Pavel Lundy'),
    ('LT-8589', 'MacBook Air', 'Lennart Tavares');
  INSERT INTO contacts (id, client_id, name, email, role, status) VALUES
    (33966, 45377, 'Valentin Rosales', 'vrosales@castellano.example', 'legal', 'departed'),
    (34813, 45377, 'Silas Weber', 'sweber@castellano.example', 'procurement', 'departed'),
    (35162, 44958, 'Zainab Macaulay', 'zainab.macaulay@hamadafoods.example', 'billing', 'active'),
    (35804, 42530, 'Farah Quigley', 'f.quigley@hamadafreight.example', 'legal', 'departed'),
    (36631, 42530, 'Zainab Macaulay', 'z.macaulay@hamadafreight.example', 'billing', 'active'),
    (37044, 44958, 'Efua Babic', 'efua.babic@hamadafoods.example', 'procurement', 'departed'),
    (37294, 45377, 'Sergio Nielsen', 'snielsen@castellano.example', 'legal', 'active'),
    (38217, 42530, 'Conrad Almeida', 'c.almeida@hamadafreight.example', 'billing', 'departed'),
    (38295, 45377, 'Chidi Albrecht', 'calbrecht@castellano.example', 'procurement', 'active'),
    (38954, 44958, 'Leila Marchetti', 'leila.marchetti@hamadafoods.example', 'procurement', 'active'),
    (39387, 42530, 'Henrik Iqbal', 'h.iqbal@hamadafreight.example', 'legal', 'active');
  INSERT INTO documents (id, client_id, title, visibility) VALUES
    (26094, 42530, 'service agreement', 'private'),
    (26919, 45377, 'renewal quote', 'private'),
    (28517, 45377, 'service agreement', 'private'),
    (28949, 44958, 'rate card', 'private'),
    (30483, 44958, 'renewal quote', 'private'),
    (31668, 42530, 'rate card', 'private');
  INSERT INTO meetings (client_id, topic, held_on) VALUES
    (45377, 'Product roadmap briefing', '2024-11-28'),
    (42530, 'Quarterly review', '2025-01-14'),
    (44958, 'Warehouse visit', '2024-12-19');
  INSERT INTO tickets (client_id, summary, priority) VALUES
    (44958, 'Barcode scanner fails to sync', 'high'),
    (42530, 'Dashboard loads slowly', 'low'),
    (45377, 'Extra training seats wanted', 'normal');
  INSERT INTO versions (id, document_id, file_name, status, saved_on) VALUES
    (19377, 26094, 'HFR-agreement-W43.pdf', 'approved', '2024-08-16'),
    (19871, 28517, 'CVM-agreement-L24.pdf', 'in_review', '2025-02-18'),
    (20123, 26919, 'CVM-renewal-H22.pdf', 'approved', '2025-02-04'),
    (20536, 31668, 'HFR-rates-M52.pdf', 'approved', '2024-12-25'),
    (20975, 30483, 'HFO-renewal-G33.pdf', 'approved', '2025-01-22'),
    (21178, 28517, 'CVM-agreement-F28.pdf', 'approved', '2025-01-02'),
    (21415, 31668, 'HFR-rates-K54.pdf', 'approved', '2024-10-22'),
    (21834, 30483, 'HFO-renewal-R22.pdf', 'approved', '2024-11-19'),
    (22308, 26094, 'HFR-agreement-T38.pdf', 'approved', '2024-12-04'),
    (22490, 28949, 'HFO-rates-C63.pdf', 'draft', '2024-12-11'),
    (22765, 28949, 'HFO-rates-N87.pdf', 'approved', '2024-11-05'),
    (23372, 30483, 'HFO-renewal-D16.pdf', 'draft', '2025-02-14'),
    (23507, 26094, 'HFR-agreement-B75.pdf', 'withdrawn', '2025-01-09'),
    (24114, 28517, 'CVM-agreement-X42.pdf', 'approved', '2024-09-24'),
    (24385, 26919, 'CVM-renewal-J77.pdf', 'withdrawn', '2025-02-11'),
    (24639, 26919, 'CVM-renewal-S36.pdf', 'approved', '2024-12-16'),
    (24869, 31668, 'HFR-rates-P12.pdf', 'draft', '2025-01-28');
  INSERT INTO comments (document_id, author, body) VALUES
    (28949, 'Petra Jaramillo', 'Prices are shown before tax.'),
    (26919, 'Petra Jaramillo', 'The summary fits on one page.'),
    (30483, 'Pavel Lundy', 'The cover uses the new logo.'),
    (26094, 'Lennart Tavares', 'Based on our standard template.'),
    (31668, 'Pavel Lundy', 'The table is easier to read in landscape.'),
    (28517, 'Lennart Tavares', 'Definitions are in the appendix.');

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
      subject: {type: string, free: true, filled: true}
      body: {type: string, free: true, filled: true}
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
      - {tool: find_client, args: {name: Castellano Medical}, reasoning: Find the client's record.}
      - tool: list_contacts
        args: {client_id: 45377}
        pick: {where: {role: procurement, status: active}}
        reasoning: Take the active contact in that role, not the one who has left.
      - tool: list_documents
        args: {client_id: 45377}
        pick: {where: {title: renewal quote}}
        reasoning: Titles repeat across clients, so find this client's own document.
      - tool: list_versions
        args: {document_id: 26919}
        pick: {where: {status: approved}, max: saved_on}
        reasoning: Take the most recently saved of the approved versions.
      - tool: send_email
        args:
          contact_id: 38295
          version_id: 20123
          subject: The document you asked for
          body: >-
            Hello, please find the latest approved version attached. Let us know if you have any
            questions.
        reasoning: Send the email with that version attached.
      - {tool: submit, args: {answer: CVM-renewal-H22.pdf}}
  - type: recovery
    note: Mistypes name at first.
    score: 0.99
    steps:
      - {tool: find_client, args: {name: Castellano Medica}}
      - {tool: find_client, args: {name: Castellano Medical}, reasoning: Find the client's record.}
      - tool: list_contacts
        args: {client_id: 45377}
        pick: {where: {role: procurement, status: active}}
        reasoning: Take the active contact in that role, not the one who has left.
      - tool: list_documents
        args: {client_id: 45377}
        pick: {where: {title: renewal quote}}
        reasoning: Titles repeat across clients, so find this client's own document.
      - tool: list_versions
        args: {document_id: 26919}
        pick: {where: {status: approved}, max: saved_on}
        reasoning: Take the most recently saved of the approved versions.
      - tool: send_email
        args:
          contact_id: 38295
          version_id: 20123
          subject: The document you asked for
          body: >-
            Hello, please find the latest approved version attached. Let us know if you have any
            questions.
        reasoning: Send the email with that version attached.
      - {tool: submit, args: {answer: CVM-renewal-H22.pdf}}
  - type: instructive
    note: Takes the row of list_contacts with role = 'legal' and status = 'departed'.
    score: 0
    steps:
      - {tool: find_client, args: {name: Castellano Medical}}
      - tool: list_contacts
        args: {client_id: 45377}
        pick: {where: {role: legal, status: departed}}
      - {tool: list_documents, args: {client_id: 45377}, pick: {where: {title: renewal quote}}}
      - tool: list_versions
        args: {document_id: 26919}
        pick: {where: {status: approved}, max: saved_on}
      - tool: send_email
        args:
          contact_id: 33966
          version_id: 20123
          subject: The document you asked for
          body: >-
            Hello, please find the latest approved version attached. Let us know if you have any
            questions.
      - {tool: submit, args: {answer: CVM-renewal-H22.pdf}}

rubric:
  - id: sent_with_attachment
    check: state
    weight: 0.45
    sql: |-
      SELECT contact_id, version_id FROM emails
    expect: [[38295, 20123]]
  - id: right_answer
    check: answer
    weight: 0.45
    expect: CVM-renewal-H22.pdf
    after_writes: true
    rests_on: [CVM-renewal-H22.pdf]
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects, ignore: [emails.subject, emails.body]}

provenance:
  scenario: User wants to send an email with attachment
  model: model-written
  prompt_version: fabd0571
  seed: 0
  case: 1
