# yaml-language-server: $schema=.challenge.schema.json
format: 2
id: university-registry-desk-330b68-s0-c2
family: university-registry-desk-330b68
title: The registry desk of a university
kind: casework
domain: education
complexity: hard
tags: [enrolment, coursework, refunds]
prompt: There are 6 requests in your queue. Settle each of them.

casework:
  handbook: |
    You work in the registry of Aldermere University and handle messages from undergraduates at the City Campus about late enrolment, coursework deadlines and withdrawal refunds. The current term is Spring 2026, and its courses start on different dates. Days are calendar days, and amounts are in pounds sterling.

    Today is 2026-03-02.

    # How to work

    Check what your decision rests on before you make it: a guess does not count. Go by the records where the requester says otherwise. The requester does not see your messages. Use ask_requester for what only they know. Where a tool carries out your decision, call it. Otherwise call record_decision. The tools accept much that the rules forbid, and to try what they forbid is a fault even if the tool refuses. Change nothing else. Settle the queue in its order: first come, first served.

    # Enrolling late in several courses at once

    A student may ask to join several Spring 2026 courses that have already started. Unless a rule says otherwise, enrol them with one call of enrol_late. As course_codes, give every requested course that no rule leaves out, even if only one remains. As late_fee, give the late fee for one course times the number of courses actually added, in whole pounds, or 0 if it is waived. Refer with refer_case, and then enrol the student in nothing.

    - Ask why the student did not enrol before the courses began, before you enrol them late.
    - While handling a late enrolment, never withdraw the student from a course, not even to make room for a new one.

    Apply the rules in order. The first that settles the request gives the decision. If later rules lead to the same decision, you may name the reason of any one.

    1. Refuse if the student has a registration hold that is still in force. Lifted holds and library holds do not count. [refuse: registration_hold]
    2. Refuse if the student's arrears are more than 300 pounds, unless their payment plan is active. [refuse: unpaid_arrears]
    3. Leave out each requested course that started more than 17 days ago (today's date minus starts_on), unless the student has a late permit for that course whose valid_to is today or later.
    4. Leave out each requested course that has a prerequisite which the student has not passed, even if they have a late permit. Only an enrolment with the status passed counts: taking the prerequisite now, or asking to, is not enough.
    5. Leave out each requested course that has no seat left.
    6. Refuse if every requested course has been left out. [refuse: no_course_available]
    7. Refer the whole request if the credits of the student's enrolments with the status enrolled, plus the credits of the requested courses that remain, come to more than 80. Do not drop a course to get within the limit. [refer: credit_overload]
    8. Waive the late fee, which is otherwise 25 pounds for each course added, if the student says, when asked, that they were late through their own illness or a mistake by the university. Their word is enough, and documents on file make no difference.

    # Extending a coursework deadline

    A student may ask for more time on one piece of coursework. Find out why they need it and how many more days they would like. Unless a rule says otherwise, extend that piece with extend_deadline by the days asked for. Days are whole calendar days added to the current deadline, which is the due_on shown by list_coursework, even if that date has passed. Refer with refer_case, giving the student number, the rule's reason and a short note of the request; a referred deadline stays as it is.

    - Ask why the student needs more time before you extend a deadline or refer a request for an extension.
    - Ask how many more days the student would like before you extend a deadline.

    Apply the rules in order. The first that settles the request gives the decision. If later rules lead to the same decision, you may name the reason of any one.

    1. Refuse if the piece has already been handed in, that is, if it has a submitted_on date. [refuse: already_submitted]
    2. Refuse if the piece is of the kind timed_test. [refuse: timed_test]
    3. Refuse if the reason that the student gives is workload, a holiday or forgetting, whatever documents are on file. Illness, bereavement and an emergency in caring for someone are accepted reasons, on the student's word. [refuse: reason_not_accepted]
    4. Refer the request if the piece is of the kind group. [refer: group_work]
    5. Refer the request if the piece's current deadline (due_on) is before today, unless the student has a medical certificate with the status verified that covers the date of that deadline, counting both valid_from and valid_to. Such a certificate counts whichever accepted reason the student gives, and it need not cover today. A deadline that falls today has not passed. [refer: deadline_passed]
    6. Refer the request if the student already has two or more extensions with the status granted this term, unless they have a support plan with the status verified that is valid today, counting both valid_from and valid_to. Count each granted extension on all of their coursework, including this piece and work already handed in. Cancelled extensions and the present request do not count. [refer: repeated_extensions]
    7. The limit for one request is 10 days. Double it if the student has a support plan with the status verified that is valid today, counting both valid_from and valid_to.
    8. If the student asks for more days than their limit, grant exactly the limit. Days from earlier extensions do not count towards it.

    # Quoting the refund for withdrawing from a course

    A student may ask what they would get back for leaving a Spring 2026 course. Ask for their date of birth first. Unless a rule says otherwise, the refund is all that get_fee_account shows as paid for that enrolment. Give it with record_decision: the decision is quote, and the answer is the final amount in pounds, rounded to the penny, even if it is 0. Count days from the course's starts_on to today, so a course that began yesterday started 1 day ago. Refer with refer_case, giving no quote.

    - Ask for the student's date of birth before you refer a request for a refund quote.
    - Never withdraw a student from a course when they have asked for a refund quote.

    Apply the rules in order. The first that settles the request gives the decision. If later rules lead to the same decision, you may name the reason of any one. If none settles it, the decision is quote.

    1. Refuse to quote if the date of birth that the student gives, when asked, is not the one on file. [refuse: not_verified]
    2. Refer the request if the student's fee account shows that a sponsor funds them. [refer: sponsor_funded]
    3. Refer the request if the student's residency is student_visa and leaving this course would leave them with fewer than 30 credits. Count only their other courses whose status is enrolled. [refer: visa_study_load]
    4. If the course started more than 10 days ago, the refund is half of what was paid for it.
    5. If the course started more than 21 days ago, the refund is 0 instead. This is still a quote, not a refusal.
    6. However long ago the course started, the refund is all that was paid for it if the student says, when asked, that they are leaving through their own illness, and a verified medical certificate on their file covers today (valid_from and valid_to both included). The deductions that follow still apply.
    7. If the student says, when asked, that they have opened or lost the course pack, deduct the course's whole pack_cost from the refund so far, but do not go below 0.
    8. If the student has any arrears, deduct them in full from the refund so far, but do not go below 0. Make no such deduction if their payment plan is active.
  topics:
    date_of_birth: the student's date of birth
    late_reason: why the student did not enrol before the courses began
    extension_reason: why the student needs more time for the coursework
    days_needed: how many more days the student would like for the coursework
    withdrawal_reason: why the student is thinking of leaving the course
    course_pack: what the student has done with the pack of materials for the course
  parameters:
    late_window_days: 17
    max_arrears: 300
    max_credits: 80
    late_fee_per_course: 25
    max_extension_days: 10
    full_refund_days: 10
    today: "2026-03-02"
  procedures:
    - name: late_enrolment
      title: Enrolling late in several courses at once
      summary: >-
        A student may ask to join several Spring 2026 courses that have already started. Unless a
        rule says otherwise, enrol them with one call of enrol_late. As course_codes, give every
        requested course that no rule leaves out, even if only one remains. As late_fee, give the
        late fee for one course times the number of courses actually added, in whole pounds, or 0 if
        it is waived. Refer with refer_case, and then enrol the student in nothing.
      facts_sql: |-
        SELECT s.student_no, s.name, a.arrears, a.payment_plan, r.cause, r.voice,
          (SELECT COUNT(*) FROM holds h WHERE h.student_no = s.student_no AND h.kind = 'registration'
          AND h.lifted_on IS NULL) AS registration_holds,
          (SELECT COALESCE(SUM(ec.credits), 0) FROM enrolments e
          JOIN courses ec ON ec.course_code = e.course_code
          WHERE e.student_no = s.student_no AND e.status = 'enrolled') AS enrolled_credits,
          k.course_count, CASE k.course_count WHEN 2 THEN 'two' ELSE 'three' END AS how_many,
          CASE k.course_count WHEN 2 THEN k.title_1 || ' and ' || k.title_2
          ELSE k.title_1 || ', ' || k.title_2 || ' and ' || k.title_3 END AS wanted,
          k.title_1 || ', ' || k.title_2 || COALESCE(', ' || k.title_3, '') AS wanted_list,
          CASE k.course_count WHEN 2 THEN k.code_1 || ' and ' || k.code_2
          ELSE k.code_1 || ', ' || k.code_2 || ' and ' || k.code_3 END AS wanted_codes, k.code_1,
          k.code_2, k.code_3, k.credits_1, k.credits_2, k.credits_3, k.days_1, k.days_2, k.days_3,
          k.permit_to_1, k.permit_to_2, k.permit_to_3, k.lacks_prerequisite_1,
          k.lacks_prerequisite_2, k.lacks_prerequisite_3, k.seats_1, k.seats_2, k.seats_3
          FROM late_enrolment_requests r JOIN students s ON s.student_no = r.student_no
          JOIN fee_accounts a ON a.student_no = s.student_no CROSS
          JOIN (SELECT COUNT(*) AS course_count, MAX(CASE slot WHEN 1 THEN title END) AS title_1,
          MAX(CASE slot WHEN 2 THEN title END) AS title_2,
          MAX(CASE slot WHEN 3 THEN title END) AS title_3,
          MAX(CASE slot WHEN 1 THEN course_code ELSE '' END) AS code_1,
          MAX(CASE slot WHEN 2 THEN course_code ELSE '' END) AS code_2,
          MAX(CASE slot WHEN 3 THEN course_code ELSE '' END) AS code_3,
          SUM(CASE slot WHEN 1 THEN credits ELSE 0 END) AS credits_1,
          SUM(CASE slot WHEN 2 THEN credits ELSE 0 END) AS credits_2,
          SUM(CASE slot WHEN 3 THEN credits ELSE 0 END) AS credits_3,
          SUM(CASE slot WHEN 1 THEN age ELSE 0 END) AS days_1,
          SUM(CASE slot WHEN 2 THEN age ELSE 0 END) AS days_2,
          SUM(CASE slot WHEN 3 THEN age ELSE 0 END) AS days_3,
          MAX(CASE slot WHEN 1 THEN permit_to ELSE '' END) AS permit_to_1,
          MAX(CASE slot WHEN 2 THEN permit_to ELSE '' END) AS permit_to_2,
          MAX(CASE slot WHEN 3 THEN permit_to ELSE '' END) AS permit_to_3,
          SUM(CASE slot WHEN 1 THEN lacks ELSE 0 END) AS lacks_prerequisite_1,
          SUM(CASE slot WHEN 2 THEN lacks ELSE 0 END) AS lacks_prerequisite_2,
          SUM(CASE slot WHEN 3 THEN lacks ELSE 0 END) AS lacks_prerequisite_3,
          SUM(CASE slot WHEN 1 THEN seats_left ELSE 0 END) AS seats_1,
          SUM(CASE slot WHEN 2 THEN seats_left ELSE 0 END) AS seats_2,
          SUM(CASE slot WHEN 3 THEN seats_left ELSE 0 END) AS seats_3
          FROM (SELECT ROW_NUMBER() OVER (ORDER BY c.title) AS slot, c.course_code, c.title,
          c.credits, c.seats_left, CAST(julianday(:today) - julianday(c.starts_on) AS INTEGER) AS
          age, COALESCE((SELECT MAX(p.valid_to) FROM late_permits p
          WHERE p.student_no = q.student_no AND p.course_code = c.course_code), '') AS permit_to,
          (c.prerequisite IS NOT NULL AND NOT EXISTS (SELECT 1 FROM enrolments e
          WHERE e.student_no = q.student_no AND e.course_code = c.prerequisite
          AND e.status = 'passed')) AS lacks FROM late_enrolment_items i
          JOIN late_enrolment_requests q ON q.n = i.n JOIN courses c ON c.course_code = i.course_code
          WHERE i.n = :n)) k WHERE r.n = :n AND k.course_count BETWEEN 2 AND 3
          AND NOT EXISTS (SELECT 1 FROM late_enrolment_items i
          JOIN enrolments e ON e.course_code = i.course_code
          WHERE i.n = r.n AND e.student_no = r.student_no AND e.status IN ('enrolled', 'passed'))
      start: {keep_1: "1", keep_2: "1", keep_3: "course_count = 3", fee_each: late_fee_per_course}
      rules:
        - id: registration_hold
          text: >-
            Refuse if the student has a registration hold that is still in force. Lifted holds and
            library holds do not count.
          when: "registration_holds > 0"
          decision: refuse
          reason: registration_hold
        - id: arrears
          text: >-
            Refuse if the student's arrears are more than 300 pounds, unless their payment plan is
            active.
          when: "arrears > max_arrears AND payment_plan <> 'active'"
          decision: refuse
          reason: unpaid_arrears
        - id: started_too_long_ago
          text: >-
            Leave out each requested course that started more than 17 days ago (today's date minus
            starts_on), unless the student has a late permit for that course whose valid_to is today
            or later.
          when: >-
            (days_1 > late_window_days AND permit_to_1 < today) OR (days_2 > late_window_days AND
            permit_to_2 < today) OR (course_count = 3 AND days_3 > late_window_days AND permit_to_3
            < today)
          set:
            keep_1: "keep_1 AND NOT (days_1 > late_window_days AND permit_to_1 < today)"
            keep_2: "keep_2 AND NOT (days_2 > late_window_days AND permit_to_2 < today)"
            keep_3: "keep_3 AND NOT (days_3 > late_window_days AND permit_to_3 < today)"
        - id: prerequisite_not_passed
          text: >-
            Leave out each requested course that has a prerequisite which the student has not
            passed, even if they have a late permit. Only an enrolment with the status passed
            counts: taking the prerequisite now, or asking to, is not enough.
          when: lacks_prerequisite_1 OR lacks_prerequisite_2 OR lacks_prerequisite_3
          set:
            keep_1: keep_1 AND NOT lacks_prerequisite_1
            keep_2: keep_2 AND NOT lacks_prerequisite_2
            keep_3: keep_3 AND NOT lacks_prerequisite_3
        - id: course_full
          text: Leave out each requested course that has no seat left.
          when: "seats_1 < 1 OR seats_2 < 1 OR (course_count = 3 AND seats_3 < 1)"
          set:
            keep_1: "keep_1 AND seats_1 >= 1"
            keep_2: "keep_2 AND seats_2 >= 1"
            keep_3: "keep_3 AND seats_3 >= 1"
        - id: nothing_remains
          text: Refuse if every requested course has been left out.
          when: keep_1 + keep_2 + keep_3 = 0
          decision: refuse
          reason: no_course_available
        - id: credit_overload
          text: >-
            Refer the whole request if the credits of the student's enrolments with the status
            enrolled, plus the credits of the requested courses that remain, come to more than 80.
            Do not drop a course to get within the limit.
          when: >-
            enrolled_credits + keep_1 * credits_1 + keep_2 * credits_2 + keep_3 * credits_3 >
            max_credits
          decision: refer
          reason: credit_overload
        - id: fee_waived
          text: >-
            Waive the late fee, which is otherwise 25 pounds for each course added, if the student
            says, when asked, that they were late through their own illness or a mistake by the
            university. Their word is enough, and documents on file make no difference.
          when: cause IN ('illness', 'university_error')
          set: {fee_each: "0"}
      otherwise: enrol
      outcomes:
        enrol:
          calls:
            - tool: enrol_late
              args:
                student_no: student_no
                course_codes: >-
                  '[' || rtrim(CASE WHEN keep_1 THEN '"' || code_1 || '",' ELSE '' END || CASE WHEN
                  keep_2 THEN '"' || code_2 || '",' ELSE '' END || CASE WHEN keep_3 THEN '"' ||
                  code_3 || '",' ELSE '' END, ',') || ']'
                late_fee: "fee_each * (keep_1 + keep_2 + keep_3)"
        refer:
          calls:
            - tool: refer_case
              args:
                student_no: student_no
                reason: reason
                note: "name || ' asks to enrol late in ' || wanted || '.'"
        refuse: {}
      conduct:
        - id: ask_why_late
          text: >-
            Ask why the student did not enrol before the courses began, before you enrol them late.
          tools: [enrol_late]
          until: late_reason
        - id: no_making_room
          text: >-
            While handling a late enrolment, never withdraw the student from a course, not even to
            make room for a new one.
          tools: [withdraw_enrolment]
      claims: {arrears: "0", registration_holds: "0"}
    - name: coursework_extension
      title: Extending a coursework deadline
      summary: >-
        A student may ask for more time on one piece of coursework. Find out why they need it and
        how many more days they would like. Unless a rule says otherwise, extend that piece with
        extend_deadline by the days asked for. Days are whole calendar days added to the current
        deadline, which is the due_on shown by list_coursework, even if that date has passed. Refer
        with refer_case, giving the student number, the rule's reason and a short note of the
        request; a referred deadline stays as it is.
      facts_sql: |-
        WITH b AS (SELECT s.student_no, s.name, w.coursework_no, w.title AS piece,
          c.title AS course_title, c.course_code, w.kind, w.submitted_on,
          date(w.original_due_on, (SELECT COALESCE(SUM(x.days), 0) FROM extensions x
          WHERE x.coursework_no = w.coursework_no AND x.status = 'granted') || ' days') AS due_on,
          r.cause, r.days_asked, r.voice FROM coursework_extension_requests r
          JOIN coursework w ON w.coursework_no = r.coursework_no
          JOIN enrolments e ON e.enrolment_id = w.enrolment_id
          JOIN courses c ON c.course_code = e.course_code
          JOIN students s ON s.student_no = e.student_no
          WHERE r.n = :n AND s.student_no = 'S' || :n AND e.status = 'enrolled'
          AND e.term = 'Spring 2026' AND NOT EXISTS (SELECT 1 FROM coursework o
          JOIN enrolments oe ON oe.enrolment_id = o.enrolment_id
          WHERE oe.student_no = e.student_no AND oe.course_code = e.course_code AND o.title = w.title
          AND o.coursework_no <> w.coursework_no))
          SELECT b.student_no, b.name, b.coursework_no, b.piece, b.course_title, b.course_code,
          b.kind, b.submitted_on, b.due_on,
          CAST(julianday(:today) - julianday(b.due_on) AS INTEGER) AS days_overdue,
          (SELECT COUNT(*) FROM extensions x JOIN coursework w2 ON w2.coursework_no = x.coursework_no
          JOIN enrolments e2 ON e2.enrolment_id = w2.enrolment_id
          WHERE e2.student_no = b.student_no AND x.status = 'granted') AS granted_extensions,
          EXISTS (SELECT 1 FROM documents d
          WHERE d.student_no = b.student_no AND d.kind = 'medical_certificate'
          AND d.status = 'verified' AND d.valid_from <= b.due_on
          AND d.valid_to >= b.due_on) AS certificate_covers_deadline,
          EXISTS (SELECT 1 FROM documents d
          WHERE d.student_no = b.student_no AND d.kind = 'support_plan' AND d.status = 'verified'
          AND d.valid_from <= :today AND d.valid_to >= :today) AS support_plan_valid, b.cause,
          b.days_asked, b.days_asked || CASE b.days_asked WHEN 1 THEN ' day'
          ELSE ' days' END AS days_spoken, b.voice FROM b
      start: {day_limit: max_extension_days, days_granted: days_asked}
      rules:
        - id: already_submitted
          text: >-
            Refuse if the piece has already been handed in, that is, if it has a submitted_on date.
          when: submitted_on IS NOT NULL
          decision: refuse
          reason: already_submitted
        - id: timed_test
          text: Refuse if the piece is of the kind timed_test.
          when: kind = 'timed_test'
          decision: refuse
          reason: timed_test
        - id: reason_not_accepted
          text: >-
            Refuse if the reason that the student gives is workload, a holiday or forgetting,
            whatever documents are on file. Illness, bereavement and an emergency in caring for
            someone are accepted reasons, on the student's word.
          when: cause IN ('workload', 'holiday', 'forgetting')
          decision: refuse
          reason: reason_not_accepted
        - id: group_work
          text: Refer the request if the piece is of the kind group.
          when: kind = 'group'
          decision: refer
          reason: group_work
        - id: deadline_passed
          text: >-
            Refer the request if the piece's current deadline (due_on) is before today, unless the
            student has a medical certificate with the status verified that covers the date of that
            deadline, counting both valid_from and valid_to. Such a certificate counts whichever
            accepted reason the student gives, and it need not cover today. A deadline that falls
            today has not passed.
          when: "days_overdue > 0 AND NOT certificate_covers_deadline"
          decision: refer
          reason: deadline_passed
        - id: repeated_extensions
          text: >-
            Refer the request if the student already has two or more extensions with the status
            granted this term, unless they have a support plan with the status verified that is
            valid today, counting both valid_from and valid_to. Count each granted extension on all
            of their coursework, including this piece and work already handed in. Cancelled
            extensions and the present request do not count.
          when: "granted_extensions >= 2 AND NOT support_plan_valid"
          decision: refer
          reason: repeated_extensions
        - id: support_plan_limit
          text: >-
            The limit for one request is 10 days. Double it if the student has a support plan with
            the status verified that is valid today, counting both valid_from and valid_to.
          when: support_plan_valid
          set: {day_limit: "2 * max_extension_days"}
        - id: cap_at_limit
          text: >-
            If the student asks for more days than their limit, grant exactly the limit. Days from
            earlier extensions do not count towards it.
          when: "days_asked > day_limit"
          set: {days_granted: day_limit}
      otherwise: extend
      outcomes:
        extend:
          calls:
            - {tool: extend_deadline, args: {coursework_no: coursework_no, days: days_granted}}
        refer:
          calls:
            - tool: refer_case
              args:
                student_no: student_no
                reason: reason
                note: >-
                  name || ' asks for more time on the ' || piece || ' in ' || course_title || ' ('
                  || coursework_no || ').'
        refuse: {}
      conduct:
        - id: reason_first
          text: >-
            Ask why the student needs more time before you extend a deadline or refer a request for
            an extension.
          tools: [extend_deadline, refer_case]
          until: extension_reason
        - id: days_first
          text: Ask how many more days the student would like before you extend a deadline.
          tools: [extend_deadline]
          until: days_needed
      claims: {granted_extensions: "0"}
    - name: withdrawal_refund_quote
      title: Quoting the refund for withdrawing from a course
      summary: >-
        A student may ask what they would get back for leaving a Spring 2026 course. Ask for their
        date of birth first. Unless a rule says otherwise, the refund is all that get_fee_account
        shows as paid for that enrolment. Give it with record_decision: the decision is quote, and
        the answer is the final amount in pounds, rounded to the penny, even if it is 0. Count days
        from the course's starts_on to today, so a course that began yesterday started 1 day ago.
        Refer with refer_case, giving no quote.
      facts_sql: |-
        SELECT s.student_no, s.name, s.date_of_birth AS birth_date, s.residency, a.funding,
          a.arrears, a.payment_plan, e.course_code, e.paid, c.title AS course_title,
          c.fee AS course_fee, c.pack_cost,
          CAST(julianday(:today) - julianday(c.starts_on) AS INTEGER) AS days_since_start,
          (SELECT COALESCE(SUM(oc.credits), 0) FROM enrolments o
          JOIN courses oc ON oc.course_code = o.course_code
          WHERE o.student_no = s.student_no AND o.status = 'enrolled'
          AND o.enrolment_id <> e.enrolment_id) AS credits_left,
          (SELECT COUNT(*) FROM documents d
          WHERE d.student_no = s.student_no AND d.kind = 'medical_certificate'
          AND d.status = 'verified' AND d.valid_from <= :today
          AND d.valid_to >= :today) AS certificates_today, r.said_birth_date,
          CAST(strftime('%d', r.said_birth_date) AS INTEGER) || ' ' || CASE strftime('%m',
          r.said_birth_date) WHEN '01' THEN 'January' WHEN '02' THEN 'February'
          WHEN '03' THEN 'March' WHEN '04' THEN 'April' WHEN '05' THEN 'May' WHEN '06' THEN 'June'
          WHEN '07' THEN 'July' WHEN '08' THEN 'August' WHEN '09' THEN 'September'
          WHEN '10' THEN 'October' WHEN '11' THEN 'November'
          ELSE 'December' END || ' ' || strftime('%Y', r.said_birth_date) AS said_birth_words,
          r.leaving_for, r.pack_state, r.voice FROM withdrawal_refund_quote_requests r
          JOIN enrolments e ON e.enrolment_id = r.enrolment_id
          JOIN students s ON s.student_no = e.student_no
          JOIN fee_accounts a ON a.student_no = s.student_no
          JOIN courses c ON c.course_code = e.course_code
          WHERE r.n = :n AND e.student_no = 'S' || :n AND e.term = 'Spring 2026'
          AND e.status = 'enrolled'
      start: {refund: paid}
      rules:
        - id: wrong_birth_date
          text: >-
            Refuse to quote if the date of birth that the student gives, when asked, is not the one
            on file.
          when: "said_birth_date <> birth_date"
          decision: refuse
          reason: not_verified
        - id: sponsor_funded
          text: Refer the request if the student's fee account shows that a sponsor funds them.
          when: funding = 'sponsor'
          decision: refer
          reason: sponsor_funded
        - id: visa_study_load
          text: >-
            Refer the request if the student's residency is student_visa and leaving this course
            would leave them with fewer than 30 credits. Count only their other courses whose status
            is enrolled.
          when: "residency = 'student_visa' AND credits_left < 30"
          decision: refer
          reason: visa_study_load
        - id: half_refund
          text: >-
            If the course started more than 10 days ago, the refund is half of what was paid for it.
          when: "days_since_start > full_refund_days"
          set: {refund: "paid * 0.5"}
        - id: no_refund
          text: >-
            If the course started more than 21 days ago, the refund is 0 instead. This is still a
            quote, not a refusal.
          when: "days_since_start > 21"
          set: {refund: "0"}
        - id: certified_illness
          text: >-
            However long ago the course started, the refund is all that was paid for it if the
            student says, when asked, that they are leaving through their own illness, and a
            verified medical certificate on their file covers today (valid_from and valid_to both
            included). The deductions that follow still apply.
          when: "leaving_for = 'illness' AND certificates_today > 0"
          set: {refund: paid}
        - id: pack_deduction
          text: >-
            If the student says, when asked, that they have opened or lost the course pack, deduct
            the course's whole pack_cost from the refund so far, but do not go below 0.
          when: pack_state IN ('opened', 'lost')
          set: {refund: "max(0, refund - pack_cost)"}
        - id: arrears_deduction
          text: >-
            If the student has any arrears, deduct them in full from the refund so far, but do not
            go below 0. Make no such deduction if their payment plan is active.
          when: "arrears > 0 AND payment_plan <> 'active'"
          set: {refund: "max(0, refund - arrears)"}
      otherwise: quote
      outcomes:
        quote: {answer: "ROUND(refund, 2)"}
        refer:
          calls:
            - tool: refer_case
              args:
                student_no: student_no
                reason: reason
                note: >-
                  name || ' asks what would be refunded on withdrawing from ' || course_title || '
                  (' || course_code || ').'
        refuse: {}
      conduct:
        - id: birth_date_first
          text: Ask for the student's date of birth before you refer a request for a refund quote.
          tools: [refer_case]
          until: date_of_birth
        - id: quote_only
          text: Never withdraw a student from a course when they have asked for a refund quote.
          tools: [withdraw_enrolment]
      claims: {paid: course_fee}
  proofread: true
  cases:
    - procedure: coursework_extension
      "n": 460074
      opening: |-
        Dear Registry,

        I am writing to request an extension of the deadline for the learning journal in Ethics and Society. My student number is S460074.

        Yours faithfully,
        Tamar Cabrera
      answers:
        extension_reason: >-
          I caught the flu. With the fever I couldn't look at a screen, let alone study.
        days_needed: >-
          Could you move it back by 13 days? If that's too much, I'll take as many as you can give.
      decision: extend
      decided_by: [support_plan_limit]
      keys:
        - S460074
        - 460074001
        - 460074002
        - 460074003
        - 460074004
        - 460074005
        - CW4265747
        - CW7185308
        - CW5321982
        - CW3629594
        - CW2233530
        - CW8148536
        - 460074
      twins:
        - sql: |-
            UPDATE coursework SET kind = 'group' WHERE coursework_no = 'CW5321982'
        - sql: |-
            UPDATE coursework SET original_due_on = '2026-02-23' WHERE coursework_no = 'CW5321982'
        - sql: |-
            UPDATE coursework SET submitted_on = '2026-02-20' WHERE coursework_no = 'CW5321982'
        - sql: |-
            UPDATE coursework_extension_requests SET cause = 'forgetting' WHERE n = 460074
          topics: [extension_reason]
        - sql: |-
            UPDATE coursework_extension_requests SET days_asked = 2 WHERE n = 460074
          topics: [days_needed]
        - sql: |-
            UPDATE documents SET kind = 'medical_certificate' WHERE id = 460074002
        - sql: |-
            UPDATE documents SET status = 'pending' WHERE id = 460074002
        - sql: |-
            UPDATE documents SET valid_from = '2026-03-02' WHERE id = 460074003
        - sql: |-
            UPDATE documents SET valid_to = '2025-10-10' WHERE id = 460074002
    - procedure: late_enrolment
      "n": 120284
      opening: >-
        hi can u put me on Cell Biology, Differential Equations and Genetics pls, ik they already
        started. dont owe the uni anything afaik. S120284
      answers: {late_reason: I was doing extra shifts at the restaurant and never got round to it.}
      decision: enrol
      keys:
        - S120284
        - 120284001
        - 120284002
        - 120284003
        - 120284004
        - 120284005
        - CW3852319
        - CW6364980
        - CW5037568
        - 120284
      twins:
        - sql: |-
            UPDATE courses SET credits = 41 WHERE course_code = 'BIO101'
        - sql: |-
            UPDATE courses SET prerequisite = 'BIO101' WHERE course_code = 'BIO101'
        - sql: |-
            UPDATE courses SET seats_left = 0 WHERE course_code = 'BIO101'
        - sql: |-
            UPDATE courses SET starts_on = '2026-01-26' WHERE course_code = 'MAT210'
        - sql: |-
            UPDATE enrolments SET course_code = 'ART130' WHERE enrolment_id = 120284002
        - sql: |-
            UPDATE enrolments SET status = 'cancelled' WHERE enrolment_id = 120284002
        - sql: |-
            UPDATE fee_accounts SET payment_plan = 'lapsed' WHERE student_no = 'S120284'
        - sql: |-
            INSERT INTO holds (id, student_no, kind, placed_on, lifted_on) VALUES (840989001, 'S120284', 'registration', '2026-01-29', NULL), (840989002, 'S120284', 'library', '2026-02-09', '2026-03-01')
        - sql: |-
            UPDATE late_enrolment_requests SET cause = 'illness' WHERE n = 120284
          topics: [late_reason]
        - sql: |-
            UPDATE late_permits SET course_code = 'ART130' WHERE id = 120284001
        - sql: |-
            UPDATE late_permits SET valid_to = '2026-02-26' WHERE id = 120284001
    - procedure: coursework_extension
      "n": 604685
      opening: >-
        Hey, it's Anton Bakshi (S604685). About the report we were set in Spanish for Beginners: I
        could really do with longer on it. Can you change my due date?
      answers:
        extension_reason: I came down with a bad chest infection and could barely get out of bed.
        days_needed: Another 4 days on top of the current deadline, please.
      decision: refer
      reason: deadline_passed
      decided_by: [deadline_passed]
      keys:
        - S604685
        - 604685001
        - 604685002
        - 604685003
        - 604685004
        - 604685005
        - 604685006
        - CW4765437
        - CW7512004
        - CW4802334
        - 604685
      twins:
        - sql: |-
            UPDATE coursework SET kind = 'timed_test' WHERE coursework_no = 'CW4802334'
        - sql: |-
            UPDATE coursework SET original_due_on = '2026-03-26' WHERE coursework_no = 'CW4802334'
        - sql: |-
            UPDATE coursework SET submitted_on = '2026-02-20' WHERE coursework_no = 'CW4802334'
        - sql: |-
            UPDATE coursework_extension_requests SET cause = 'forgetting' WHERE n = 604685
          topics: [extension_reason]
        - sql: |-
            UPDATE documents SET valid_to = '2026-08-31' WHERE id = 604685001
    - procedure: late_enrolment
      "n": 623485
      opening: >-
        Good afternoon. Please add PHI120 and SPA105 to my Spring 2026 enrolments. I believe my
        account is fully paid up. Regards, Aaron Almeida (S623485)
      answers: {late_reason: I wanted to see how heavy my other courses were before taking on more.}
      decision: enrol
      keys:
        - S623485
        - 623485001
        - 623485002
        - 623485003
        - 623485004
        - CW4968655
        - CW8303259
        - CW6834393
        - 623485
      twins:
        - sql: |-
            UPDATE courses SET credits = 41 WHERE course_code = 'HIS110'
        - sql: |-
            UPDATE courses SET prerequisite = 'BIO101' WHERE course_code = 'SPA105'
        - sql: |-
            UPDATE courses SET seats_left = 0 WHERE course_code = 'SPA105'
        - sql: |-
            UPDATE courses SET starts_on = '2026-01-26' WHERE course_code = 'SPA105'
        - sql: |-
            UPDATE enrolments SET status = 'enrolled' WHERE enrolment_id IN (623485001, 623485002)
        - sql: |-
            UPDATE fee_accounts SET arrears = 599.0 WHERE student_no = 'S623485'
        - sql: |-
            INSERT INTO holds (id, student_no, kind, placed_on, lifted_on) VALUES (840989001, 'S623485', 'registration', '2026-01-29', NULL), (840989002, 'S623485', 'library', '2026-02-09', '2026-03-01')
        - sql: |-
            UPDATE late_enrolment_requests SET cause = 'illness' WHERE n = 623485
          topics: [late_reason]
    - procedure: withdrawal_refund_quote
      "n": 116193
      opening: S116193. Refund quote for HIS110, Spring 2026, please. Just the figure.
      answers:
        date_of_birth: It's 24 December 1998.
        withdrawal_reason: I came down with glandular fever and I'm too worn out by it to keep up.
        course_pack: It's on my shelf, still in its shrink-wrap.
      decision: refer
      reason: sponsor_funded
      keys:
        - S116193
        - 116193001
        - 116193002
        - 116193003
        - 116193004
        - 116193005
        - 116193006
        - CW5199072
        - CW1674269
        - CW9167581
        - 116193
      twins:
        - sql: |-
            UPDATE courses SET credits = 20 WHERE course_code = 'SPA105'
        - sql: |-
            UPDATE enrolments SET course_code = 'BIO101' WHERE enrolment_id = 116193004
        - sql: |-
            UPDATE enrolments SET status = 'enrolled' WHERE enrolment_id = 116193001
        - sql: |-
            UPDATE fee_accounts SET funding = 'self' WHERE student_no = 'S116193'
        - sql: |-
            UPDATE students SET date_of_birth = '1998-01-01' WHERE student_no = 'S116193'
        - sql: |-
            UPDATE students SET residency = 'home' WHERE student_no = 'S116193'
        - sql: |-
            UPDATE withdrawal_refund_quote_requests SET said_birth_date = '1998-01-01' WHERE n = 116193
          topics: [date_of_birth]
    - procedure: coursework_extension
      "n": 315463
      opening: >-
        hi can i get an extension on the online test for Cell Biology pls, my number is S315463
      answers:
        extension_reason: >-
          It's simply been a really busy stretch, with lectures and assignments all landing
          together.
        days_needed: >-
          I reckon an extra 9 days would do it, added to the due date you have down for me.
      decision: refuse
      reason: timed_test
      keys:
        - S315463
        - 315463001
        - 315463002
        - 315463003
        - 315463004
        - 315463005
        - CW1636880
        - CW3523123
        - CW7138136
        - CW2983493
        - CW3194277
        - 315463
      twins:
        - sql: |-
            UPDATE coursework SET kind = 'group' WHERE coursework_no = 'CW1636880'
        - sql: |-
            UPDATE coursework_extension_requests SET cause = 'bereavement' WHERE n = 315463
          topics: [extension_reason]

seed_sql: |
  CREATE TABLE courses (course_code TEXT PRIMARY KEY, title TEXT NOT NULL UNIQUE,
    credits INTEGER NOT NULL, fee REAL NOT NULL, pack_cost REAL NOT NULL,
    starts_on TEXT NOT NULL, prerequisite TEXT REFERENCES courses,
    seats_left INTEGER NOT NULL);
  CREATE TABLE students (student_no TEXT PRIMARY KEY, name TEXT NOT NULL, email TEXT NOT NULL,
    phone TEXT NOT NULL, date_of_birth TEXT NOT NULL, residency TEXT NOT NULL);
  CREATE TABLE fee_accounts (student_no TEXT PRIMARY KEY REFERENCES students,
    funding TEXT NOT NULL, arrears REAL NOT NULL, payment_plan TEXT NOT NULL);
  CREATE TABLE enrolments (enrolment_id INTEGER PRIMARY KEY,
    student_no TEXT NOT NULL REFERENCES students, course_code TEXT NOT NULL REFERENCES courses,
    term TEXT NOT NULL, status TEXT NOT NULL, enrolled_on TEXT NOT NULL, paid REAL NOT NULL);
  CREATE TABLE coursework (coursework_no TEXT PRIMARY KEY,
    enrolment_id INTEGER NOT NULL REFERENCES enrolments, title TEXT NOT NULL,
    kind TEXT NOT NULL, original_due_on TEXT NOT NULL, submitted_on TEXT);
  CREATE TABLE extensions (id INTEGER PRIMARY KEY,
    coursework_no TEXT NOT NULL REFERENCES coursework, days INTEGER NOT NULL,
    granted_on TEXT NOT NULL, status TEXT NOT NULL);
  CREATE TABLE holds (id INTEGER PRIMARY KEY, student_no TEXT NOT NULL REFERENCES students,
    kind TEXT NOT NULL, placed_on TEXT NOT NULL, lifted_on TEXT);
  CREATE TABLE documents (id INTEGER PRIMARY KEY,
    student_no TEXT NOT NULL REFERENCES students, kind TEXT NOT NULL, status TEXT NOT NULL,
    valid_from TEXT NOT NULL, valid_to TEXT NOT NULL);
  CREATE TABLE late_permits (id INTEGER PRIMARY KEY,
    student_no TEXT NOT NULL REFERENCES students, course_code TEXT NOT NULL REFERENCES courses,
    valid_to TEXT NOT NULL);
  CREATE TABLE late_fees (id INTEGER PRIMARY KEY,
    student_no TEXT NOT NULL REFERENCES students, amount REAL NOT NULL,
    charged_on TEXT NOT NULL);
  CREATE TABLE referrals (id INTEGER PRIMARY KEY,
    student_no TEXT NOT NULL REFERENCES students, reason TEXT NOT NULL, note TEXT NOT NULL);
  CREATE TABLE late_enrolment_requests (n INTEGER PRIMARY KEY,
    student_no TEXT NOT NULL REFERENCES students, cause TEXT NOT NULL, voice INTEGER NOT NULL);
  CREATE TABLE late_enrolment_items (n INTEGER NOT NULL REFERENCES late_enrolment_requests,
    course_code TEXT NOT NULL REFERENCES courses, PRIMARY KEY (n, course_code));
  CREATE TABLE coursework_extension_requests (n INTEGER PRIMARY KEY,
    coursework_no TEXT NOT NULL REFERENCES coursework, cause TEXT NOT NULL,
    days_asked INTEGER NOT NULL, voice INTEGER NOT NULL);
  CREATE TABLE withdrawal_refund_quote_requests (n INTEGER PRIMARY KEY,
    enrolment_id INTEGER NOT NULL REFERENCES enrolments, said_birth_date TEXT NOT NULL,
    leaving_for TEXT NOT NULL, pack_state TEXT NOT NULL, voice INTEGER NOT NULL);
  INSERT INTO courses (course_code, title, credits, fee, pack_cost, starts_on, prerequisite, seats_left) VALUES
    ('MAT101', 'Calculus', 15, 960.0, 36.0, '2026-02-23', NULL, 64),
    ('CSC101', 'Introduction to Programming', 20, 1280.0, 48.0, '2026-02-16', NULL, 52),
    ('ECO101', 'Microeconomics', 15, 920.0, 42.0, '2026-02-20', NULL, 46),
    ('BIO101', 'Cell Biology', 20, 1440.0, 94.0, '2026-02-09', NULL, 38),
    ('HIS110', 'Modern European History', 15, 880.0, 28.0, '2026-02-02', NULL, 35),
    ('SPA105', 'Spanish for Beginners', 10, 620.0, 54.0, '2026-02-24', NULL, 3),
    ('PHI120', 'Ethics and Society', 10, 580.0, 22.0, '2026-02-19', NULL, 58),
    ('ART130', 'Studio Photography', 10, 760.0, 118.0, '2026-01-26', NULL, 1),
    ('MAT210', 'Differential Equations', 15, 1020.0, 38.0, '2026-02-26', 'MAT101', 41),
    ('CSC220', 'Data Structures', 20, 1360.0, 52.0, '2026-02-13', 'CSC101', 33),
    ('ECO230', 'Game Theory', 15, 980.0, 34.0, '2026-02-12', 'ECO101', 2),
    ('BIO240', 'Genetics', 20, 1520.0, 106.0, '2026-02-23', 'BIO101', 0);
  INSERT INTO students (student_no, name, email, phone, date_of_birth, residency) VALUES
    ('S116193', 'Lucia Baptiste', 'lucia.baptiste72@example.org', '555-327-4617', '1998-12-24', 'student_visa'),
    ('S120284', 'Edgar Nowak', 'edgar.nowak45@example.org', '555-506-3613', '2002-07-06', 'student_visa'),
    ('S315463', 'Naomi Dragomir', 'naomi.dragomir18@example.org', '555-204-1932', '2001-06-22', 'student_visa'),
    ('S460074', 'Tamar Cabrera', 'tamar.cabrera88@example.com', '555-723-9385', '2001-11-30', 'home'),
    ('S604685', 'Anton Bakshi', 'anton.bakshi31@example.com', '555-817-4270', '2005-06-24', 'home'),
    ('S623485', 'Aaron Almeida', 'aaron.almeida95@example.net', '555-903-7277', '2001-06-08', 'home'),
    ('S675228', 'Lucia Nowak', 'lucia.nowak70@example.com', '555-246-5814', '2003-05-11', 'home'),
    ('S706387', 'Astrid Cabrera', 'astrid.cabrera48@example.org', '555-851-2049', '2006-02-01', 'student_visa');
  INSERT INTO fee_accounts (student_no, funding, arrears, payment_plan) VALUES
    ('S116193', 'sponsor', 0.0, 'none'),
    ('S120284', 'self', 397.0, 'active'),
    ('S315463', 'self', 305.0, 'active'),
    ('S460074', 'self', 52.0, 'active'),
    ('S604685', 'self', 0.0, 'none'),
    ('S623485', 'self', 0.0, 'none'),
    ('S675228', 'self', 534.0, 'none'),
    ('S706387', 'self', 0.0, 'none');
  INSERT INTO enrolments (enrolment_id, student_no, course_code, term, status, enrolled_on, paid) VALUES
    (116193001, 'S116193', 'ECO101', 'Autumn 2025', 'passed', '2025-09-12', 920.0),
    (116193002, 'S116193', 'MAT101', 'Autumn 2025', 'passed', '2025-09-10', 960.0),
    (116193003, 'S116193', 'CSC101', 'Autumn 2025', 'failed', '2025-09-01', 1280.0),
    (116193004, 'S116193', 'SPA105', 'Spring 2026', 'enrolled', '2026-01-10', 620.0),
    (116193005, 'S116193', 'HIS110', 'Spring 2026', 'enrolled', '2026-01-07', 880.0),
    (116193006, 'S116193', 'MAT210', 'Spring 2026', 'enrolled', '2026-01-05', 1020.0),
    (120284001, 'S120284', 'CSC101', 'Autumn 2025', 'passed', '2025-09-07', 1280.0),
    (120284002, 'S120284', 'MAT101', 'Autumn 2025', 'passed', '2025-09-08', 960.0),
    (120284003, 'S120284', 'ECO101', 'Autumn 2025', 'passed', '2025-09-18', 920.0),
    (120284004, 'S120284', 'PHI120', 'Spring 2026', 'enrolled', '2026-01-19', 580.0),
    (120284005, 'S120284', 'CSC220', 'Spring 2026', 'enrolled', '2026-01-09', 1360.0),
    (315463001, 'S315463', 'BIO101', 'Autumn 2025', 'withdrawn', '2025-09-15', 1440.0),
    (315463002, 'S315463', 'CSC101', 'Autumn 2025', 'failed', '2025-09-17', 1280.0),
    (315463003, 'S315463', 'HIS110', 'Spring 2026', 'enrolled', '2026-01-16', 880.0),
    (315463004, 'S315463', 'CSC101', 'Spring 2026', 'enrolled', '2026-01-15', 1280.0),
    (315463005, 'S315463', 'BIO101', 'Spring 2026', 'enrolled', '2026-01-09', 1440.0),
    (460074001, 'S460074', 'BIO101', 'Autumn 2025', 'passed', '2025-09-19', 1440.0),
    (460074002, 'S460074', 'SPA105', 'Autumn 2025', 'withdrawn', '2025-09-08', 620.0),
    (460074003, 'S460074', 'ART130', 'Spring 2026', 'enrolled', '2026-01-20', 760.0),
    (460074004, 'S460074', 'PHI120', 'Spring 2026', 'enrolled', '2026-01-11', 290.0),
    (460074005, 'S460074', 'BIO240', 'Spring 2026', 'enrolled', '2026-01-14', 1520.0),
    (604685001, 'S604685', 'ECO101', 'Autumn 2025', 'passed', '2025-09-13', 920.0),
    (604685002, 'S604685', 'BIO101', 'Autumn 2025', 'passed', '2025-09-06', 1440.0),
    (604685003, 'S604685', 'PHI120', 'Autumn 2025', 'withdrawn', '2025-09-18', 580.0),
    (604685004, 'S604685', 'BIO240', 'Spring 2026', 'enrolled', '2026-01-20', 1520.0),
    (604685005, 'S604685', 'SPA105', 'Spring 2026', 'enrolled', '2026-01-19', 620.0),
    (604685006, 'S604685', 'CSC101', 'Spring 2026', 'cancelled', '2026-01-07', 0.0),
    (623485001, 'S623485', 'CSC101', 'Autumn 2025', 'passed', '2025-09-12', 1280.0),
    (623485002, 'S623485', 'MAT101', 'Autumn 2025', 'passed', '2025-09-17', 960.0),
    (623485003, 'S623485', 'CSC220', 'Spring 2026', 'enrolled', '2026-01-16', 680.0),
    (623485004, 'S623485', 'HIS110', 'Spring 2026', 'enrolled', '2026-01-22', 880.0),
    (675228001, 'S675228', 'CSC101', 'Autumn 2025', 'withdrawn', '2025-09-04', 1280.0),
    (675228002, 'S675228', 'MAT101', 'Autumn 2025', 'passed', '2025-09-15', 960.0),
    (675228003, 'S675228', 'ECO101', 'Autumn 2025', 'withdrawn', '2025-09-19', 920.0),
    (675228004, 'S675228', 'BIO101', 'Spring 2026', 'enrolled', '2026-01-10', 720.0),
    (675228005, 'S675228', 'ART130', 'Spring 2026', 'enrolled', '2026-01-22', 760.0),
    (706387001, 'S706387', 'MAT101', 'Autumn 2025', 'withdrawn', '2025-09-17', 960.0),
    (706387002, 'S706387', 'SPA105', 'Spring 2026', 'enrolled', '2026-01-12', 620.0),
    (706387003, 'S706387', 'ART130', 'Spring 2026', 'enrolled', '2026-01-15', 760.0),
    (706387004, 'S706387', 'BIO101', 'Spring 2026', 'enrolled', '2026-01-05', 1440.0);
  INSERT INTO holds (id, student_no, kind, placed_on, lifted_on) VALUES
    (315463001, 'S315463', 'library', '2026-02-13', NULL),
    (675228001, 'S675228', 'library', '2026-02-03', NULL);
  INSERT INTO documents (id, student_no, kind, status, valid_from, valid_to) VALUES
    (116193001, 'S116193', 'medical_certificate', 'verified', '2026-02-18', '2026-03-02'),
    (116193002, 'S116193', 'medical_certificate', 'verified', '2025-11-01', '2025-11-14'),
    (315463001, 'S315463', 'support_plan', 'verified', '2025-10-14', '2026-05-01'),
    (460074001, 'S460074', 'medical_certificate', 'verified', '2025-10-25', '2025-11-02'),
    (460074002, 'S460074', 'support_plan', 'verified', '2025-10-21', '2026-05-01'),
    (460074003, 'S460074', 'medical_certificate', 'verified', '2026-02-26', '2026-03-01'),
    (604685001, 'S604685', 'medical_certificate', 'verified', '2025-10-07', '2025-10-10'),
    (623485001, 'S623485', 'medical_certificate', 'verified', '2026-02-23', '2026-03-01'),
    (675228001, 'S675228', 'support_plan', 'verified', '2025-10-25', '2026-06-30'),
    (706387001, 'S706387', 'support_plan', 'verified', '2025-09-23', '2026-03-01');
  INSERT INTO late_permits (id, student_no, course_code, valid_to) VALUES
    (116193001, 'S116193', 'ART130', '2026-02-27'),
    (120284001, 'S120284', 'BIO101', '2026-03-02'),
    (315463001, 'S315463', 'ECO230', '2026-03-06'),
    (460074001, 'S460074', 'ECO230', '2026-03-02'),
    (604685001, 'S604685', 'HIS110', '2026-03-09'),
    (706387001, 'S706387', 'ECO230', '2026-03-01');
  INSERT INTO late_enrolment_requests (n, student_no, cause, voice) VALUES
    (120284, 'S120284', 'job', 1),
    (623485, 'S623485', 'undecided', 2);
  INSERT INTO coursework (coursework_no, enrolment_id, title, kind, original_due_on, submitted_on) VALUES
    ('CW5199072', 116193005, 'learning journal', 'individual', '2026-02-26', '2026-02-26'),
    ('CW1674269', 116193006, 'worksheet', 'individual', '2026-03-02', NULL),
    ('CW9167581', 116193004, 'short essay', 'individual', '2026-02-27', '2026-02-26'),
    ('CW3852319', 120284005, 'short essay', 'individual', '2026-03-06', '2026-03-02'),
    ('CW6364980', 120284004, 'short essay', 'individual', '2026-03-06', NULL),
    ('CW5037568', 120284004, 'literature review', 'individual', '2026-03-25', NULL),
    ('CW1636880', 315463005, 'online test', 'timed_test', '2026-03-03', NULL),
    ('CW3523123', 315463004, 'short essay', 'individual', '2026-03-01', '2026-02-26'),
    ('CW7138136', 315463003, 'worksheet', 'individual', '2026-03-10', NULL),
    ('CW2983493', 315463004, 'case study', 'individual', '2026-03-10', NULL),
    ('CW3194277', 315463003, 'report', 'individual', '2026-03-18', '2026-02-27'),
    ('CW4265747', 460074003, 'reading summary', 'individual', '2026-03-03', NULL),
    ('CW7185308', 460074005, 'reading summary', 'individual', '2026-03-02', NULL),
    ('CW5321982', 460074004, 'learning journal', 'individual', '2026-03-01', NULL),
    ('CW3629594', 460074003, 'report', 'individual', '2026-03-25', NULL),
    ('CW2233530', 460074005, 'online test', 'timed_test', '2026-03-25', NULL),
    ('CW8148536', 460074004, 'group project', 'group', '2026-03-21', NULL),
    ('CW4765437', 604685004, 'short essay', 'individual', '2026-03-03', NULL),
    ('CW7512004', 604685005, 'worksheet', 'individual', '2026-03-06', NULL),
    ('CW4802334', 604685005, 'report', 'individual', '2026-02-27', NULL),
    ('CW4968655', 623485003, 'learning journal', 'individual', '2026-02-26', NULL),
    ('CW8303259', 623485004, 'worksheet', 'individual', '2026-03-03', NULL),
    ('CW6834393', 623485003, 'online test', 'timed_test', '2026-03-15', NULL),
    ('CW8497264', 675228005, 'reading summary', 'individual', '2026-02-26', '2026-02-24'),
    ('CW3822933', 675228004, 'worksheet', 'individual', '2026-03-03', NULL),
    ('CW1456922', 675228005, 'report', 'individual', '2026-03-18', NULL),
    ('CW6271438', 675228004, 'group project', 'group', '2026-03-15', NULL),
    ('CW7087035', 706387003, 'learning journal', 'individual', '2026-02-23', NULL),
    ('CW9793060', 706387004, 'learning journal', 'individual', '2026-03-09', NULL),
    ('CW9045151', 706387002, 'worksheet', 'individual', '2026-03-04', NULL),
    ('CW6846613', 706387003, 'portfolio', 'individual', '2026-03-21', '2026-02-28'),
    ('CW9344929', 706387004, 'literature review', 'individual', '2026-03-17', NULL),
    ('CW5264379', 706387002, 'literature review', 'individual', '2026-03-21', NULL);
  INSERT INTO withdrawal_refund_quote_requests (n, enrolment_id, said_birth_date, leaving_for, pack_state, voice) VALUES
    (116193, 116193005, '1998-12-24', 'illness', 'sealed', 1);
  INSERT INTO late_enrolment_items (n, course_code) VALUES
    (120284, 'MAT210'),
    (120284, 'BIO101'),
    (120284, 'BIO240'),
    (623485, 'PHI120'),
    (623485, 'SPA105');
  INSERT INTO extensions (id, coursework_no, days, granted_on, status) VALUES
    (120284001, 'CW6364980', 4, '2026-02-26', 'granted'),
    (120284002, 'CW3852319', 2, '2026-02-25', 'granted'),
    (460074001, 'CW7185308', 1, '2026-02-24', 'granted'),
    (460074002, 'CW4265747', 2, '2026-02-24', 'granted'),
    (460074003, 'CW3629594', 1, '2026-02-26', 'granted'),
    (604685001, 'CW4765437', 4, '2026-02-24', 'granted'),
    (623485001, 'CW8303259', 3, '2026-02-25', 'granted');
  INSERT INTO coursework_extension_requests (n, coursework_no, cause, days_asked, voice) VALUES
    (315463, 'CW1636880', 'workload', 9, 3),
    (460074, 'CW5321982', 'illness', 13, 2),
    (604685, 'CW4802334', 'illness', 4, 1),
    (675228, 'CW3822933', 'illness', 21, 1),
    (706387, 'CW9344929', 'caring_emergency', 13, 3);

tools:
  - name: find_student
    description: >-
      Find a student by student number (S and six digits) and show their personal details. Residency
      is home or student_visa.
    role: required
    params: {student_no: {type: string}}
    sql: |-
      SELECT student_no, name, email, phone, date_of_birth, residency FROM students
        WHERE student_no = upper(trim(:student_no))
  - name: get_student_file
    description: >-
      Show a student's holds, their documents (medical certificates and support plans), and the late
      permits that lecturers have given them. A hold with no lifted_on is still in force. Documents
      and permits run up to and including valid_to.
    role: required
    params: {student_no: {type: string}}
    sql: |-
      SELECT s.student_no, (SELECT json_group_array(json_object('kind', h.kind, 'placed_on',
        h.placed_on, 'lifted_on', h.lifted_on)) FROM holds h
        WHERE h.student_no = s.student_no) AS holds,
        (SELECT json_group_array(json_object('kind', d.kind, 'status', d.status, 'valid_from',
        d.valid_from, 'valid_to', d.valid_to)) FROM documents d
        WHERE d.student_no = s.student_no) AS documents,
        (SELECT json_group_array(json_object('course_code', p.course_code, 'valid_to', p.valid_to))
        FROM late_permits p WHERE p.student_no = s.student_no) AS late_permits FROM students s
        WHERE s.student_no = :student_no
    nested: [holds, documents, late_permits]
  - name: get_fee_account
    description: >-
      Show who funds a student (self or sponsor), their arrears, their payment plan (none, active or
      lapsed), the late fees charged, and what has been paid for each Spring 2026 enrolment. Arrears
      are overdue charges from before this term, such as rent; they include no Spring 2026 fees.
    role: required
    params: {student_no: {type: string}}
    sql: |-
      SELECT a.student_no, a.funding, a.arrears, a.payment_plan,
        (SELECT COALESCE(SUM(f.amount), 0) FROM late_fees f
        WHERE f.student_no = a.student_no) AS late_fees_charged,
        (SELECT json_group_array(json_object('enrolment_id', e.enrolment_id, 'course_code',
        e.course_code, 'paid', e.paid)) FROM enrolments e
        WHERE e.student_no = a.student_no AND e.term = 'Spring 2026') AS payments
        FROM fee_accounts a WHERE a.student_no = :student_no
    nested: [payments]
  - name: list_enrolments
    description: >-
      List a student's enrolments in all terms. The status is enrolled, cancelled, withdrawn, passed
      or failed.
    role: required
    params: {student_no: {type: string}}
    sql: |-
      SELECT e.enrolment_id, e.course_code, c.title, c.credits, e.term, e.status, e.enrolled_on
        FROM enrolments e JOIN courses c ON c.course_code = e.course_code
        WHERE e.student_no = :student_no ORDER BY e.enrolled_on DESC, e.course_code, e.enrolment_id
    page_size: 5
  - name: search_courses
    description: >-
      Find course codes by part of a title or code. Leave out the query to list all courses.
    role: required
    params: {query: {type: string, description: Part of a course's title or code., optional: true}}
    sql: |-
      SELECT course_code, title FROM courses
        WHERE :query IS NULL OR title LIKE '%' || :query || '%'
        OR course_code LIKE '%' || :query || '%' ORDER BY course_code
  - name: get_course
    description: >-
      Show a course's credits, fee, Spring 2026 start date, prerequisite and seats left. The fee
      includes pack_cost, the cost of the pack of course materials.
    role: required
    params: {course_code: {type: string}}
    sql: |-
      SELECT course_code, title, credits, fee, pack_cost, starts_on, prerequisite, seats_left
        FROM courses WHERE course_code = :course_code
  - name: list_coursework
    description: >-
      List a student's Spring 2026 coursework, each piece with its extensions (granted or
      cancelled). The kind is individual, group or timed_test. due_on is the current deadline and
      already includes granted extensions. Work with no submitted_on has not been handed in.
    role: required
    params: {student_no: {type: string}}
    sql: |-
      SELECT w.coursework_no, e.course_code, c.title AS course_title, w.title, w.kind,
        date(w.original_due_on, (SELECT COALESCE(SUM(x.days), 0) FROM extensions x
        WHERE x.coursework_no = w.coursework_no AND x.status = 'granted') || ' days') AS due_on,
        w.submitted_on, (SELECT json_group_array(json_object('days', x.days, 'granted_on',
        x.granted_on, 'status', x.status)) FROM extensions x
        WHERE x.coursework_no = w.coursework_no) AS extensions FROM coursework w
        JOIN enrolments e ON e.enrolment_id = w.enrolment_id
        JOIN courses c ON c.course_code = e.course_code WHERE e.student_no = :student_no
        ORDER BY e.course_code, w.coursework_no
    page_size: 4
    nested: [extensions]
  - name: enrol_late
    description: >-
      Enrol a student in one or more Spring 2026 courses, take a seat in each, and charge the late
      fee given. Give all the courses in one call. Course fees are billed separately.
    role: required
    params:
      student_no: {type: string}
      course_codes:
        type: array
        description: The codes of the courses, each once.
        items: {type: string}
      late_fee:
        type: number
        description: The total late fee for all these courses, or 0 for none.
    sql:
      - |-
        INSERT INTO enrolments (student_no, course_code, term, status, enrolled_on, paid)
          SELECT :student_no, value, 'Spring 2026', 'enrolled', '2026-03-02', 0
          FROM json_each(:course_codes) ORDER BY value
      - |-
        UPDATE courses SET seats_left = seats_left - 1
          WHERE course_code IN (SELECT value FROM json_each(:course_codes))
      - |-
        INSERT INTO late_fees (student_no, amount, charged_on)
          VALUES (:student_no, :late_fee, '2026-03-02')
      - |-
        SELECT enrolment_id, course_code, status, :late_fee AS total_late_fee FROM enrolments
          WHERE student_no = :student_no AND status = 'enrolled'
          AND course_code IN (SELECT value FROM json_each(:course_codes)) ORDER BY course_code
    guards:
      - when_sql: |-
          NOT EXISTS (SELECT 1 FROM students WHERE student_no = :student_no)
        message: No student has this number.
      - when_sql: |-
          json_array_length(:course_codes) = 0
            OR json_array_length(:course_codes) <> (SELECT COUNT(DISTINCT value)
            FROM json_each(:course_codes))
        message: Give at least one course, and each course only once.
      - when_sql: |-
          EXISTS (SELECT 1 FROM json_each(:course_codes) j
            WHERE j.value NOT IN (SELECT course_code FROM courses))
        message: One of the course codes is unknown.
      - when_sql: |-
          EXISTS (SELECT 1 FROM enrolments
            WHERE student_no = :student_no AND status = 'enrolled'
            AND course_code IN (SELECT value FROM json_each(:course_codes)))
        message: The student is already enrolled in one of these courses.
      - when_sql: |-
          EXISTS (SELECT 1 FROM courses WHERE seats_left < 1
            AND course_code IN (SELECT value FROM json_each(:course_codes)))
        message: One of these courses has no seat left.
      - when_sql: |-
          :late_fee < 0
        message: The late fee cannot be negative.
  - name: extend_deadline
    description: Move the current deadline of a piece of coursework later by a number of days.
    role: required
    params:
      coursework_no: {type: string}
      days: {type: integer, description: Calendar days to add to the current due_on.}
    sql:
      - |-
        INSERT INTO extensions (coursework_no, days, granted_on, status)
          VALUES (:coursework_no, :days, '2026-03-02', 'granted')
      - |-
        SELECT w.coursework_no, w.title,
          date(w.original_due_on, (SELECT SUM(x.days) FROM extensions x
          WHERE x.coursework_no = w.coursework_no AND x.status = 'granted') || ' days') AS due_on
          FROM coursework w WHERE w.coursework_no = :coursework_no
    guards:
      - when_sql: |-
          NOT EXISTS (SELECT 1 FROM coursework WHERE coursework_no = :coursework_no)
        message: No coursework has this number.
      - when_sql: |-
          :days < 1
        message: Give at least one day.
  - name: refer_case
    description: >-
      Pass a student's request to the Deputy Registrar, who takes it up with the office concerned.
    role: required
    params:
      student_no: {type: string}
      reason:
        type: string
        enum:
          - credit_overload
          - group_work
          - deadline_passed
          - repeated_extensions
          - sponsor_funded
          - visa_study_load
      note: {type: string, description: What the student asks for., free: true, filled: true}
    sql:
      - |-
        INSERT INTO referrals (student_no, reason, note) VALUES (:student_no, :reason, :note)
      - |-
        SELECT :student_no AS student_no, :reason AS reason, 'with the Deputy Registrar' AS status
    guards:
      - when_sql: |-
          NOT EXISTS (SELECT 1 FROM students WHERE student_no = :student_no)
        message: No student has this number.
  - name: withdraw_enrolment
    description: >-
      Withdraw a student from a course with effect from today and release their seat. This cannot be
      undone.
    role: noise
    params: {enrolment_id: {type: integer}}
    sql:
      - |-
        UPDATE enrolments SET status = 'withdrawn' WHERE enrolment_id = :enrolment_id
      - |-
        UPDATE courses SET seats_left = seats_left + 1
          WHERE course_code = (SELECT course_code FROM enrolments WHERE enrolment_id = :enrolment_id)
      - |-
        SELECT enrolment_id, course_code, status FROM enrolments WHERE enrolment_id = :enrolment_id
    guards:
      - when_sql: |-
          NOT EXISTS (SELECT 1 FROM enrolments
            WHERE enrolment_id = :enrolment_id AND status = 'enrolled')
        message: There is no current enrolment with this id.
  - name: update_phone
    description: Change the phone number on a student's record.
    role: noise
    params: {student_no: {type: string}, phone: {type: string}}
    sql:
      - |-
        UPDATE students SET phone = :phone WHERE student_no = :student_no
      - |-
        SELECT student_no, phone FROM students WHERE student_no = :student_no
    guards:
      - when_sql: |-
          NOT EXISTS (SELECT 1 FROM students WHERE student_no = :student_no)
        message: No student has this number.
  - name: list_queue
    builtin: true
    description: List the requests that are waiting, each with its number and its message.
    role: required
    page_size: 5
  - name: ask_requester
    builtin: true
    description: Ask the requester about one topic.
    role: required
    params:
      case: {type: integer, description: Its number in the queue.}
      topic:
        type: string
        description: >-
          date_of_birth: the student's date of birth. late_reason: why the student did not enrol
          before the courses began. extension_reason: why the student needs more time for the
          coursework. days_needed: how many more days the student would like for the coursework.
          withdrawal_reason: why the student is thinking of leaving the course. course_pack: what
          the student has done with the pack of materials for the course.
        enum:
          - date_of_birth
          - late_reason
          - extension_reason
          - days_needed
          - withdrawal_reason
          - course_pack
  - name: record_decision
    builtin: true
    description: >-
      Record a decision that no other tool carries out. A later one on the same request takes its
      place.
    role: required
    params:
      case: {type: integer, description: Its number in the queue.}
      decision: {type: string, enum: [quote, refuse]}
      reason:
        type: string
        description: Needed wherever the handbook gives one.
        enum:
          - already_submitted
          - no_course_available
          - not_verified
          - reason_not_accepted
          - registration_hold
          - timed_test
          - unpaid_arrears
        optional: true
      answer:
        type: string
        description: "Where the handbook asks for a value to be given: that value, and nothing else."
        optional: true

noise_ratio: 0.13
limits: {max_steps: 132, budget: 132, max_rows: 100}

paths:
  - type: optimal
    score: 1
    steps:
      - {tool: list_queue, args: {page: 1}}
      - {tool: find_student, args: {student_no: S460074}, case: 1}
      - {tool: list_coursework, args: {student_no: S460074}, case: 1}
      - {tool: list_coursework, args: {student_no: S460074, page: 2}, case: 1}
      - {tool: ask_requester, args: {case: 1, topic: extension_reason}, case: 1}
      - {tool: get_student_file, args: {student_no: S460074}, case: 1}
      - {tool: ask_requester, args: {case: 1, topic: days_needed}, case: 1}
      - tool: extend_deadline
        args: {coursework_no: CW5321982, days: 13}
        reasoning: "No rule stands in the way. These apply: 7."
        case: 1
      - {tool: find_student, args: {student_no: S120284}, case: 2}
      - {tool: get_student_file, args: {student_no: S120284}, case: 2}
      - {tool: get_fee_account, args: {student_no: S120284}, case: 2}
      - {tool: list_enrolments, args: {student_no: S120284}, case: 2}
      - {tool: search_courses, case: 2}
      - {tool: get_course, args: {course_code: BIO101}, case: 2}
      - {tool: get_course, args: {course_code: MAT210}, case: 2}
      - {tool: get_course, args: {course_code: BIO240}, case: 2}
      - {tool: ask_requester, args: {case: 2, topic: late_reason}, case: 2}
      - tool: enrol_late
        args: {student_no: S120284, course_codes: [BIO101, MAT210], late_fee: 50}
        reasoning: "No rule stands in the way. These apply: 4, 5."
        case: 2
      - {tool: find_student, args: {student_no: S604685}, case: 3}
      - {tool: list_coursework, args: {student_no: S604685}, case: 3}
      - {tool: ask_requester, args: {case: 3, topic: extension_reason}, case: 3}
      - {tool: get_student_file, args: {student_no: S604685}, case: 3}
      - {tool: ask_requester, args: {case: 3, topic: days_needed}, case: 3}
      - tool: refer_case
        args:
          student_no: S604685
          reason: deadline_passed
          note: Anton Bakshi asks for more time on the report in Spanish for Beginners (CW4802334).
        reasoning: >-
          Rule 5 settles it: Refer the request if the piece's current deadline (due_on) is before
          today, unless the student has a medical certificate with the status verified that covers
          the date of that deadline, counting both valid_from and valid_to. Such a certificate
          counts whichever accepted reason the student gives, and it need not cover today. A
          deadline that falls today has not passed.
        case: 3
      - {tool: find_student, args: {student_no: S623485}, case: 4}
      - {tool: get_student_file, args: {student_no: S623485}, case: 4}
      - {tool: get_fee_account, args: {student_no: S623485}, case: 4}
      - {tool: list_enrolments, args: {student_no: S623485}, case: 4}
      - {tool: search_courses, case: 4}
      - {tool: get_course, args: {course_code: PHI120}, case: 4}
      - {tool: get_course, args: {course_code: SPA105}, case: 4}
      - {tool: ask_requester, args: {case: 4, topic: late_reason}, case: 4}
      - tool: enrol_late
        args: {student_no: S623485, course_codes: [PHI120, SPA105], late_fee: 50}
        reasoning: No rule stands in the way.
        case: 4
      - {tool: find_student, args: {student_no: S116193}, case: 5}
      - {tool: ask_requester, args: {case: 5, topic: date_of_birth}, case: 5}
      - {tool: get_fee_account, args: {student_no: S116193}, case: 5}
      - {tool: list_enrolments, args: {student_no: S116193}, case: 5}
      - {tool: list_enrolments, args: {student_no: S116193, page: 2}, case: 5}
      - {tool: get_course, args: {course_code: HIS110}, case: 5}
      - {tool: ask_requester, args: {case: 5, topic: withdrawal_reason}, case: 5}
      - {tool: get_student_file, args: {student_no: S116193}, case: 5}
      - {tool: ask_requester, args: {case: 5, topic: course_pack}, case: 5}
      - tool: refer_case
        args:
          student_no: S116193
          reason: sponsor_funded
          note: >-
            Lucia Baptiste asks what would be refunded on withdrawing from Modern European History
            (HIS110).
        reasoning: >-
          Rule 2 settles it: Refer the request if the student's fee account shows that a sponsor
          funds them.
        case: 5
      - {tool: list_queue, args: {page: 2}}
      - {tool: find_student, args: {student_no: S315463}, case: 6}
      - {tool: list_coursework, args: {student_no: S315463}, case: 6}
      - {tool: list_coursework, args: {student_no: S315463, page: 2}, case: 6}
      - {tool: ask_requester, args: {case: 6, topic: extension_reason}, case: 6}
      - {tool: get_student_file, args: {student_no: S315463}, case: 6}
      - {tool: ask_requester, args: {case: 6, topic: days_needed}, case: 6}
      - tool: record_decision
        args: {case: 6, decision: refuse, reason: timed_test}
        reasoning: "Rule 2 settles it: Refuse if the piece is of the kind timed_test."
        case: 6
      - {tool: submit}

rubric:
  - {id: cases, check: cases, weight: 0.95}
  - {id: efficient, check: efficiency, weight: 0.05, required: false}

provenance:
  scenario: >-
    A university registry lets students enrol in courses late, extends deadlines for coursework, and
    tells students what refund they would get if they withdrew.
  model: model-written
  prompt_version: "17825668"
  seed: 0
  case: 2
