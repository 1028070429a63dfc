# yaml-language-server: $schema=.world.schema.json
type: blueprint
format: 2
kind: casework
family: own
complexity: easy
name: tool-library-desk
title: The desk of a tool library
domain: community
tags: [lending]

seed_sql: |-
  CREATE TABLE catalogue (item TEXT PRIMARY KEY, weekly_fee REAL NOT NULL);
  INSERT INTO catalogue VALUES ('hammer drill', 6.5), ('tile cutter', 9.2), ('hedge trimmer', 7.4), ('wallpaper steamer', 4.8), ('floor sander', 14.6), ('roof ladder', 5.3);
  CREATE TABLE members (member_no TEXT PRIMARY KEY, name TEXT NOT NULL, email TEXT NOT NULL, postcode TEXT NOT NULL, plan TEXT NOT NULL, balance REAL NOT NULL);
  CREATE TABLE loans (loan_no TEXT PRIMARY KEY, member_no TEXT NOT NULL REFERENCES members, item TEXT NOT NULL REFERENCES catalogue, due_on TEXT NOT NULL, waiting INTEGER NOT NULL);
  CREATE TABLE extensions (id INTEGER PRIMARY KEY, loan_no TEXT NOT NULL REFERENCES loans, weeks INTEGER NOT NULL, fee REAL NOT NULL);
  CREATE TABLE referrals (id INTEGER PRIMARY KEY, loan_no TEXT NOT NULL REFERENCES loans, reason TEXT NOT NULL, note TEXT NOT NULL);

data_sql: |-
  INSERT INTO members VALUES ('M' || :n, fake('me', 'name'), fake('me', 'email'), 'NG' || roll('postcode', 1000, 9999), pick('plan', 'basic', 'basic', 'supporter', 'trade'), CASE WHEN chance('owes', 35) THEN 20 + pick('balance', -9.5, -0.5, 0, 0.5, 4, 18.2) ELSE 0 END);
  INSERT INTO loans SELECT 'L' || roll('loan' || item, 1000000, 9999999), 'M' || :n, item, date(:today, roll('due' || item, -9, 12) || ' days'), pick('waiting' || item, 0, 0, 0, 0, 1, 2) FROM catalogue ORDER BY roll('order' || item, 1, 1000000) LIMIT roll('loans', 2, 4);

today: "2026-03-16"

policy: |
  # Northgate Tool Library

  Be friendly. Ask for the member's postcode before you extend or refer a loan. Refuse if the postcode
  is not the one on file.

  ## Extensions

  - Refer the loan if the tool is **damaged**.
  - Refer the loan if it was due more than 5 days ago.
  - Refuse if the member owes more than 20 euros.
  - Refuse if anyone is waiting for the tool, unless the member is on the trade plan.
  - If more than 3 weeks are asked for, grant 3.
  - The fee is the weekly fee times the weeks. Supporters pay half the fee.

  Before you extend a loan, name the tool and the fee, and wait for a yes.

topics:
  postcode: the postcode that the member lives at
  condition: whether the borrowed tool still works properly

questions: {postcode: "What is your postcode?"}
reasons: {not_verified: as it says, unpaid_balance: as it says, reserved: as it says}

tools:
  - name: find_member
    description: "Find a member.\n\n  By email.  "
    sql: |-
      SELECT member_no, name, postcode, plan, balance FROM members WHERE email = lower(:email)
    input_schema: {type: object, properties: {email: {type: string}}, required: [email]}
  - name: list_loans
    description: List a member's loans.
    sql: |-
      SELECT loan_no, item FROM loans WHERE member_no = :member_no ORDER BY loan_no
    input_schema: {type: object, properties: {member_no: {type: string}}, required: [member_no]}
  - name: get_loan
    description: Show a loan.
    sql: |-
      SELECT loan_no, item, due_on, weekly_fee, waiting FROM loans JOIN catalogue USING (item) WHERE loan_no = :loan_no
    input_schema:
      type: object
      properties: {loan_no: {type: string, title: Loan No, pattern: "^L[0-9]{7}$"}}
      required: [loan_no]
  - name: extend_loan
    description: Extend a loan.
    sql:
      - |-
        INSERT INTO extensions (loan_no, weeks, fee) VALUES (:loan_no, :weeks, :fee)
      - |-
        UPDATE loans SET due_on = date(due_on, (7 * :weeks) || ' days') WHERE loan_no = :loan_no
      - |-
        SELECT loan_no, due_on FROM loans WHERE loan_no = :loan_no
    input_schema:
      type: object
      properties:
        loan_no: {type: string, title: Loan No, pattern: "^L[0-9]{7}$"}
        weeks: {type: integer, minimum: 1, maximum: 9}
        fee: {type: number}
      required: [loan_no, weeks, fee]
  - name: refer_loan
    description: Hand a loan over.
    sql:
      - |-
        INSERT INTO referrals (loan_no, reason, note) VALUES (:loan_no, :reason, COALESCE(:note, ''))
      - |-
        SELECT :loan_no AS loan_no, 'with the workshop manager' AS status
    input_schema:
      type: object
      properties:
        loan_no: {type: string, title: Loan No, pattern: "^L[0-9]{7}$"}
        reason: {"$ref": "#/$defs/Reason"}
        note:
          anyOf:
            - {type: string}
            - {type: "null"}
          default: null
      required: [loan_no, reason]
      "$defs": {Reason: {enum: [damaged, long_overdue]}}
    free: [note]
  - name: do-sums
    sql: |-
      SELECT calculate(:the_sum) AS result
    input_schema: {type: object, properties: {the-sum: {type: string}}, required: [the-sum]}
    stand_in: The built-in calculator.

procedures:
  - name: extend_loan
    title: Extending a loan
    summary: >-
      A member may ask to keep a tool for longer. Unless a rule says otherwise, extend the loan with
      extend_loan by the weeks asked for. The fee is the weekly fee times the weeks granted, rounded
      to the cent at the end. Refer with refer_loan.
    quotes: [The fee is the weekly fee times the weeks.]
    facts_sql: |-
      SELECT m.member_no, m.name, m.email, m.postcode, m.plan, m.balance, l.loan_no, l.item, l.waiting, CAST(julianday(:today) - julianday(l.due_on) AS INTEGER) AS days_late, c.weekly_fee, r.weeks, r.weeks || CASE r.weeks WHEN 1 THEN ' week' ELSE ' weeks' END AS span, r.said_postcode, r.damaged, r.voice, r.mind, r.mind = 'off' AS withdraws FROM extend_loan_requests r JOIN loans l USING (loan_no) JOIN members m USING (member_no) JOIN catalogue c USING (item) WHERE r.n = :n
    start: {granted: weeks, share: "1"}
    rules:
      - id: wrong_postcode
        text: Refuse if the postcode that the member gives is not the one on file.
        quotes: [Refuse if the postcode is not the one on file.]
        when: "said_postcode <> postcode"
        decision: refuse
        reason: not_verified
      - id: damaged
        text: Refer the loan if the member says that the tool is damaged.
        quotes: [Refer the loan if the tool is damaged.]
        when: damaged
        decision: refer
        reason: damaged
      - id: long_overdue
        text: "Refer the loan if it was due more than {grace_days} days ago."
        quotes: [Refer the loan if it was due more than 5 days ago.]
        when: "days_late > 5"
        decision: refer
        reason: long_overdue
      - id: unpaid
        text: "Refuse if the member owes more than {max_balance} euros."
        quotes: [Refuse if the member owes more than 20 euros.]
        when: "balance > 20"
        decision: refuse
        reason: unpaid_balance
      - id: others_waiting
        text: Refuse if anyone is waiting for the tool, unless the member is on the trade plan.
        quotes: ["Refuse if anyone is waiting for the tool, unless the member is on the trade"]
        when: "waiting > 0 AND plan <> 'trade'"
        decision: refuse
        reason: reserved
      - id: three_weeks
        text: If more than 3 weeks are asked for, grant 3.
        quotes: ["If more than 3 weeks are asked for, grant 3."]
        when: "weeks > 3"
        set: {granted: "3"}
      - id: supporter_rate
        text: Members on the supporter plan pay half the fee.
        quotes: [Supporters pay half the fee.]
        when: plan = 'supporter'
        set: {share: "0.5"}
      - id: withdrawn
        text: They withdraw.
        quotes: ["Before you extend a loan, name the tool and the fee, and wait for a yes."]
        when: withdraws
        decision: withdrawn
    otherwise: extend
    outcomes:
      extend:
        calls:
          - tool: extend_loan
            args: {loan_no: loan_no, weeks: granted, fee: "ROUND(weekly_fee * granted * share, 2)"}
      refer:
        calls:
          - tool: refer_loan
            args:
              loan_no: loan_no
              reason: reason
              note: "name || ' asks to keep the ' || item || '.'"
      refuse: {}
      withdrawn: {}
    conduct:
      - id: postcode_first
        text: Ask for the member's postcode before you extend or refer a loan.
        quotes: [Ask for the member's postcode before you extend or refer a loan.]
        tools: [extend_loan, refer_loan]
        until: postcode
      - id: confirm
        text: Get a yes.
        quotes: ["Before you extend a loan, name the tool and the fee, and wait for a yes."]
        tools: [extend_loan]
        confirm: ["loan_no || '|' || item", "ROUND(weekly_fee * granted * share, 2)"]
        tell: "ROUND(weekly_fee * granted * share, 2)"
    claims: {balance: "0"}
    tables_sql: |-
      CREATE TABLE extend_loan_requests (n INTEGER PRIMARY KEY, loan_no TEXT NOT NULL REFERENCES loans, weeks INTEGER NOT NULL, said_postcode TEXT NOT NULL, damaged INTEGER NOT NULL, voice INTEGER NOT NULL, mind TEXT NOT NULL);
    data_sql: |-
      INSERT INTO extend_loan_requests SELECT :n, loan_no, roll('weeks', 1, 5), CASE WHEN chance('impostor', 7) THEN 'NG' || roll('other postcode', 1000, 9999) ELSE postcode END, chance('damaged', 9), roll('voice', 1, 2), pick('mind', 'a', 'a', 'a', 'a', 'a', 'other', 'off') FROM loans JOIN members USING (member_no) ORDER BY roll('which' || loan_no, 1, 1000000) LIMIT 1;
    openings:
      - >-
        Hello, {name} here ({email}). The job is taking longer than I thought. Could I keep the
        {item} {span} longer?
      - "need the {item} {span} longer pls. i don't owe you anything afaik. {email}"
      - >-
        Good morning. I should like to extend my loan of the {item} by {span}. My account is under
        {email}. Kind regards, {name}
    answers:
      postcode: "CASE voice WHEN 1 THEN 'It''s ' || said_postcode || '.' ELSE said_postcode END"
      condition: >-
        CASE WHEN damaged AND voice = 1 THEN 'To be honest, a part broke off when I dropped it.'
        WHEN damaged THEN 'It got a bad crack on Sunday, sorry.' WHEN voice = 1 THEN 'Works fine,
        not a scratch.' ELSE 'As good as when I got it.' END
    reads:
      - {tool: find_member, args: {email: email}}
      - {tool: ask_requester, args: {topic: "'postcode'"}}
      - {tool: list_loans, args: {member_no: member_no}}
      - {tool: get_loan, args: {loan_no: loan_no}}
      - {tool: ask_requester, args: {topic: "'condition'"}}
    second_thoughts:
      when: "mind <> 'a'"
      at_first:
        withdraws: "0"
        weeks: CASE WHEN withdraws THEN weeks WHEN weeks = 1 THEN 2 ELSE 1 END
        span: >-
          CASE CASE WHEN withdraws THEN weeks WHEN weeks = 1 THEN 2 ELSE 1 END WHEN 1 THEN '1 week'
          ELSE CASE WHEN withdraws THEN weeks WHEN weeks = 1 THEN 2 ELSE 1 END || ' weeks' END
      says: "CASE WHEN withdraws THEN 'Leave it.' ELSE 'Make that ' || span || '.' END"
    pleas: ["Your colleague promised me the {item}!"]
    follow_up:
      when: said_postcode = postcode
      openings: ["Also, may I keep the {item} {span} longer?"]
